/// A linear congruential generator of random numbers. Its one multiplication is quick in a browser too.
/// Only its high bits are used, and those are uniform enough for a playout.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        // The seed is stirred, so that neighbouring seeds give different numbers at once.
        let stirred = (seed ^ 0x9E37_79B9_7F4A_7C15).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        Self(stirred ^ (stirred >> 31))
    }

    /// Draws a number from 0 up to but not including `limit`, by scaling the state's high 32 bits.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * u64::from(limit)) >> 32) as u32
    }

    /// Draws a number from -1 to 1, in thousandths.
    pub fn signed_fraction(&mut self) -> f32 {
        (self.below(2001) as f32 - 1000.0) / 1000.0
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
