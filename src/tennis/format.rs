//! Match formats, and the TODS codes that tournament software writes them in.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

use super::exercise::is_won_by_two;

/// How a match is scored. It reads from and displays as a code:
/// `SET<1, 3 or 5>-S:<set>[-F:<final set>]`, where a set is
/// `<games>[NOAD][/<tie-break>[@<games all>]]`, or a tie-break alone. A tie-break is `TB<points>`,
/// won by two, or `TB<points>NOAD`, which has a deciding point.
///
/// ```
/// # use flip_set_mine::tennis::Format;
/// let format: Format = "set3-s:6/tb7@6-f:tb10".parse()?;
/// assert_eq!(format.to_string(), "SET3-S:6/TB7-F:TB10");
/// assert_eq!(Format::default().to_string(), "SET1-S:6");
/// # Ok::<(), flip_set_mine::tennis::FormatError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format {
    pub(crate) best_of: u32,
    pub(crate) set: SetRule,
    pub(crate) final_set: SetRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SetRule {
    Games {
        games: u32,
        no_ad: bool,
        tie_break: Option<TieBreak>,
    },
    /// A tie-break in place of the whole set.
    TieBreak {
        points: u32,
        no_ad: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TieBreak {
    pub points: u32,
    /// It is played at this many games all.
    pub at: u32,
    /// The first to `points` wins, with no need for a lead of two.
    pub no_ad: bool,
}

impl TieBreak {
    /// Fast4's tie-break, which has its own order of serves and of ends.
    pub fn is_short(self) -> bool {
        self.no_ad && self.points == 5
    }

    /// How often the serve has changed hands once `played` points are over.
    pub fn service_turn(self, played: u32) -> u32 {
        // In the short one, whoever served the eighth point serves the deciding one too.
        if self.is_short() { (played / 2).min(3) } else { played.div_ceil(2) }
    }

    pub fn changes_ends_after(self, played: u32) -> bool {
        if self.is_short() { played == 4 } else { played.is_multiple_of(6) }
    }

    /// Reads what follows `TB`, for a tie-break at no games all.
    fn parse(code: &str) -> Result<Self, FormatError> {
        let bare = code.strip_suffix("NOAD");
        let least = if bare.is_some() { 1 } else { *SetRule::TIE_BREAK_POINTS.start() };
        let range = least..=*SetRule::TIE_BREAK_POINTS.end();
        let points = number(bare.unwrap_or(code), range, FormatError::TieBreakPoints)?;
        Ok(Self { points, at: 0, no_ad: bare.is_some() })
    }
}

/// The usual formats, with the name that their organisers give them.
pub(crate) const PRESETS: [(&str, &str); 11] = [
    ("SET1-S:6", ""),
    ("SET1-S:6/TB7", ""),
    ("SET3-S:6/TB7", "FFT 1"),
    ("SET3-S:6/TB7-F:TB10", "FFT 2"),
    ("SET3-S:4NOAD/TB7-F:TB10", "FFT 3"),
    ("SET3-S:6NOAD/TB7-F:TB10", "FFT 4"),
    ("SET3-S:3NOAD/TB7@2-F:TB10", "FFT 5"),
    ("SET3-S:4NOAD/TB7@3-F:TB10", "FFT 6"),
    ("SET3-S:5NOAD/TB7@4-F:TB10", "FFT 7"),
    ("SET5-S:6/TB7-F:6/TB10", "Grand Slam"),
    ("SET3-S:4NOAD/TB5NOAD@3", "Fast4"),
];

/// Why a text is not a format's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It does not have the shape of a code.
    #[error("a format is a code such as SET1-S:6 or SET3-S:6/TB7-F:TB10")]
    Syntax,
    /// The number after `SET`.
    #[error("a match is the best of 1, 3 or 5 sets")]
    Sets,
    /// The number of games in a set.
    #[error("a set goes to 1 to 12 games")]
    Games,
    /// The number after `TB`.
    #[error("a tie-break goes to 2 to 21 points, or to 1 with NOAD")]
    TieBreakPoints,
    /// The number after `@`.
    #[error("the tie-break comes at {earliest} to 12 games all")]
    TieBreakAt {
        /// One less than the games of the set.
        earliest: u32,
    },
    /// A set such as `T20`, which ends after so many minutes.
    #[error("timed sets, such as T20, cannot be scored")]
    Timed,
    /// A code with `@RALLY`, `-G:` or `WB`.
    #[error("@RALLY, -G: and WB belong to the codes of other sports")]
    OtherSport,
}

/// The exercise's match: one advantage set.
impl Default for Format {
    fn default() -> Self {
        let set = SetRule::Games { games: 6, no_ad: false, tie_break: None };
        Self { best_of: 1, set, final_set: set }
    }
}

impl Format {
    /// The rule of the set of that index.
    pub(crate) fn rule(&self, index: usize) -> SetRule {
        if index + 1 >= self.best_of as usize { self.final_set } else { self.set }
    }

    pub(crate) fn sets_to_win(&self) -> u32 {
        self.best_of / 2 + 1
    }

    pub(crate) fn has_no_ad_tie_break(&self) -> bool {
        [self.set, self.final_set].iter().filter_map(|rule| rule.tie_break()).any(|tb| tb.no_ad)
    }
}

impl SetRule {
    pub const GAMES: RangeInclusive<u32> = 1..=12;
    pub const TIE_BREAK_POINTS: RangeInclusive<u32> = 2..=21;

    /// A set that is only a tie-break has it at no games all, and is won 1-0.
    pub fn tie_break(self) -> Option<TieBreak> {
        match self {
            Self::Games { tie_break, .. } => tie_break,
            Self::TieBreak { points, no_ad } => Some(TieBreak { points, at: 0, no_ad }),
        }
    }

    pub fn is_only_tie_break(self) -> bool {
        matches!(self, Self::TieBreak { .. })
    }

    /// The tie-break that is played at `games`, if one is.
    pub fn tie_break_at(self, games: [u32; 2]) -> Option<TieBreak> {
        self.tie_break().filter(|tie_break| games == [tie_break.at; 2])
    }

    /// The tie-break that decided a set of games which has ended at `games`, if one did.
    pub fn tie_break_behind(self, [one, two]: [u32; 2]) -> Option<TieBreak> {
        let was_played = !self.is_only_tie_break() && one.abs_diff(two) == 1;
        self.tie_break_at([one.min(two); 2]).filter(|_| was_played)
    }

    pub fn is_no_ad(self) -> bool {
        matches!(self, Self::Games { no_ad: true, .. })
    }

    /// Whether `points` end the game or the tie-break that is played at `games`.
    pub fn ends_game(self, games: [u32; 2], points: [u32; 2]) -> bool {
        match self.tie_break_at(games) {
            Some(tie_break) if tie_break.no_ad => points.iter().any(|&n| n >= tie_break.points),
            Some(tie_break) => is_won_by_two(points, tie_break.points),
            None => is_won_by_two(points, 4) || (self.is_no_ad() && points.contains(&4)),
        }
    }

    pub fn ends_set(self, [one, two]: [u32; 2]) -> bool {
        self.tie_break()
            .is_some_and(|tie_break| one.max(two) > tie_break.at && one.min(two) == tie_break.at)
            || matches!(self, Self::Games { games, .. } if is_won_by_two([one, two], games))
    }

    fn parse(code: &str) -> Result<Self, FormatError> {
        if let Some(target) = code.strip_prefix("TB") {
            let TieBreak { points, no_ad, .. } = TieBreak::parse(target)?;
            return Ok(Self::TieBreak { points, no_ad });
        }
        let (games, tie_break) = split(code, "/TB");
        let bare = games.strip_suffix("NOAD");
        let games = number(bare.unwrap_or(games), Self::GAMES, FormatError::Games)?;
        let tie_break = tie_break.map(|text| {
            let (target, at) = split(text, "@");
            let (earliest, latest) = (games - 1, *Self::GAMES.end());
            let at =
                at.map(|at| number(at, earliest..=latest, FormatError::TieBreakAt { earliest }));
            let tie_break = TieBreak::parse(target)?;
            Ok(TieBreak { at: at.unwrap_or(Ok(games))?, ..tie_break })
        });
        Ok(Self::Games { games, no_ad: bare.is_some(), tie_break: tie_break.transpose()? })
    }
}

/// Case and spaces do not matter.
impl FromStr for Format {
    type Err = FormatError;

    fn from_str(code: &str) -> Result<Self, FormatError> {
        let code: String =
            code.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_uppercase()).collect();
        if ["@RALLY", "-G:", "WB"].iter().any(|mark| code.contains(mark)) {
            return Err(FormatError::OtherSport);
        }
        let is_timed = |part: &str| {
            part.strip_prefix('T')
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        if code.split(':').any(is_timed) {
            return Err(FormatError::Timed);
        }
        let (sets, rules) = split(code.strip_prefix("SET").ok_or(FormatError::Syntax)?, "-S:");
        let (set, final_set) = split(rules.ok_or(FormatError::Syntax)?, "-F:");
        let best_of = number(sets, 1..=5, FormatError::Sets)?;
        if best_of.is_multiple_of(2) {
            return Err(FormatError::Sets);
        }
        let (set, final_set) = (SetRule::parse(set)?, SetRule::parse(final_set.unwrap_or(set))?);
        // The only set is the final one.
        Ok(Self { best_of, set: if best_of == 1 { final_set } else { set }, final_set })
    }
}

/// What stands before `mark`, and what stands after it if it is there.
fn split<'a>(text: &'a str, mark: &str) -> (&'a str, Option<&'a str>) {
    text.split_once(mark).map_or((text, None), |(before, after)| (before, Some(after)))
}

fn number(text: &str, range: RangeInclusive<u32>, error: FormatError) -> Result<u32, FormatError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(FormatError::Syntax);
    }
    text.parse().ok().filter(|number| range.contains(number)).ok_or(error)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SET{}-S:{}", self.best_of, self.set)?;
        if self.final_set != self.set {
            write!(f, "-F:{}", self.final_set)?;
        }
        Ok(())
    }
}

impl fmt::Display for SetRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = |no_ad| if no_ad { "NOAD" } else { "" };
        match *self {
            Self::TieBreak { points, no_ad } => write!(f, "TB{points}{}", suffix(no_ad)),
            Self::Games { games, no_ad, tie_break } => {
                write!(f, "{games}{}", suffix(no_ad))?;
                let Some(TieBreak { points, at, no_ad }) = tie_break else { return Ok(()) };
                write!(f, "/TB{points}{}", suffix(no_ad))?;
                if at == games { Ok(()) } else { write!(f, "@{at}") }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::FormatError::*;
    use super::*;

    #[test]
    fn codes_read_back() {
        let others = [
            "SET5-S:TB21",
            "SET3-S:1NOAD/TB2@0-F:12",
            "SET5-S:6/TB7-F:6/TB7@12",
            "SET3-S:6/TB7NOAD-F:TB1NOAD",
        ];
        for code in PRESETS.map(|(code, _)| code).into_iter().chain(others) {
            assert_eq!(code.parse().map(|format: Format| format.to_string()), Ok(code.into()));
        }
        assert_eq!(" set1 - s:4 - F:6 ".parse(), Ok(Format::default()));
    }

    #[test]
    fn a_wrong_code_names_its_wrong_part() {
        for (code, error) in [
            ("best of three", Syntax),
            ("SET3", Syntax),
            ("SET3-S:6-F:", Syntax),
            ("SET3-S:+6", Syntax),
            ("SET2-S:6", Sets),
            ("SET1-S:0", Games),
            ("SET1-S:99999999999", Games),
            ("SET3-S:6/TB0", TieBreakPoints),
            ("SET3-S:6-F:TB22", TieBreakPoints),
            ("SET1-S:TB1", TieBreakPoints),
            ("SET1-S:TB0NOAD", TieBreakPoints),
            ("SET1-S:T20", Timed),
            ("SET3-S:6/TB7-F:T10P", Timed),
            ("t20", Timed),
            ("SET3-S:TB11@RALLY", OtherSport),
            ("SET5-S:5-G:3C", OtherSport),
            ("SET1-S:6WB1", OtherSport),
            ("SET3-S:6/TB7@3", TieBreakAt { earliest: 5 }),
        ] {
            assert_eq!(code.parse::<Format>(), Err(error), "{code}");
        }
    }
}
