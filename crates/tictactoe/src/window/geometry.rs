//! Points and rectangles, in the window's pixels.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn offset(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// Returns the point that is `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.offset((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

/// A rectangle. It holds its left and top edges but not its right and bottom ones, so neighbours share no pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        Point { x: self.left.midpoint(self.right), y: self.top.midpoint(self.bottom) }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// Returns the rectangle made smaller by `margin` on every side, or larger if that is negative.
    pub fn inset(self, margin: f32) -> Self {
        Self {
            left: self.left + margin,
            top: self.top + margin,
            right: self.right - margin,
            bottom: self.bottom - margin,
        }
    }

    /// Returns the rectangle made smaller by `margin` on the left and on the right.
    pub fn narrowed(self, margin: f32) -> Self {
        Self { left: self.left + margin, right: self.right - margin, ..self }
    }

    /// Takes a strip off the top, and a gap after it. Returns the strip.
    pub fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { bottom: self.top + height, ..*self };
        self.top += height + gap;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { top: self.bottom - height, ..*self };
        self.bottom -= height + gap;
        strip
    }

    pub fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { right: self.left + width, ..*self };
        self.left += width + gap;
        strip
    }

    pub fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { left: self.right - width, ..*self };
        self.right -= width + gap;
        strip
    }

    /// Divides the rectangle into a column for each width in `needs`. The columns are equal if that meets every need,
    /// and otherwise in proportion to the needs.
    pub fn columns(mut self, needs: &[f32], gap: f32) -> Vec<Self> {
        let room = self.width() - gap * (needs.len() - 1) as f32;
        let (equal, total) = (room / needs.len() as f32, needs.iter().sum::<f32>());
        let equal_is_enough = needs.iter().all(|&need| need <= equal.max(0.0));
        let width = |need: &f32| if equal_is_enough { equal } else { room * need / total };
        needs.iter().map(|need| self.cut_left(width(need), gap)).collect()
    }

    /// Returns the rectangle with its edges rounded to whole pixels, so that they are drawn sharp.
    pub fn rounded(self) -> Self {
        Self {
            left: self.left.round(),
            top: self.top.round(),
            right: self.right.round(),
            bottom: self.bottom.round(),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.width() > 0.0 && shared.height() > 0.0).then_some(shared)
    }
}
