//! Says how hard an analysis looks.

/// How hard an analysis looks. Effort is counted in steps, not timed, so that a seed gives the same answer everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// What the search knows before it begins.
    pub care: Care,
    /// The most by which each of the network's guesses is raised or lowered at random, in hundredths of a win's score.
    /// It weakens the lower levels of Ultimate, and means nothing to the other games.
    pub blur: u16,
    /// How many steps the search takes. A step tries one sequence of moves, which in 5×5 is played to the end.
    pub search_steps: u32,
    /// How many steps the solver may take. A position that `must_be_solved`, such as any in 5×5, ignores the
    /// number. `None` leaves the solver out altogether.
    pub solver_steps: Option<u32>,
    /// Whether the solver seeks only the position's own result. If so, it skips the remaining moves once it
    /// has proved a win, or has run out of steps on a move that looks better than they do.
    pub stops_early: bool,
}

/// What a search knows before its first step. It always sees a win in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// The search knows nothing more.
    Careless,
    /// The search also knows which moves allow a win in one, and has a guess at each move's worth.
    Wary,
}

impl Effort {
    /// The effort of the hint, the coach, Master and `analyze`.
    pub const FULL: Self = Self { solver_steps: Some(600_000), ..Self::search(Care::Wary, 40_000) };

    /// Returns the effort of a search with no solver. Its slight blur lets the seed choose among
    /// moves that are about as good, so that the computer does not play one game for ever.
    pub const fn search(care: Care, search_steps: u32) -> Self {
        Self { care, blur: 2, search_steps, solver_steps: None, stops_early: false }
    }

    /// Tells whether an analysis with this effort finds all that one with `other` would. Care and blur are ignored.
    pub(crate) fn covers(self, other: Self) -> bool {
        self.search_steps >= other.search_steps
            && self.solver_steps >= other.solver_steps
            && (other.stops_early || !self.stops_early)
    }
}
