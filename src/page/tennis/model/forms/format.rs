//! The form for any format. Its choices and its code each rewrite the other.

use strum::{Display, EnumString};

use crate::tennis::{Format, FormatError, SetRule, TieBreak};

/// A format that is chosen from a list, or built in a dialog.
pub struct FormatChoice {
    chosen: Format,
    other: FormatForm,
}

#[derive(Clone, Debug)]
pub enum FormatChoiceEdit {
    Choose(Format),
    OpenOther,
    EditOther(FormatEdit),
    UseOther,
}

impl FormatChoice {
    pub fn new(chosen: Format) -> Self {
        Self { chosen, other: FormatForm::new(chosen) }
    }

    pub fn chosen(&self) -> Format {
        self.chosen
    }

    pub fn other(&self) -> &FormatForm {
        &self.other
    }

    /// Returns whether the dialog is to be open, where that changes.
    pub fn edit(&mut self, edit: FormatChoiceEdit) -> Option<bool> {
        match edit {
            FormatChoiceEdit::Choose(format) => self.chosen = format,
            FormatChoiceEdit::EditOther(edit) => self.other.edit(edit),
            FormatChoiceEdit::OpenOther => {
                self.other = FormatForm::new(self.chosen);
                return Some(true);
            }
            FormatChoiceEdit::UseOther => {
                self.chosen = self.other.format().ok()?;
                return Some(false);
            }
        }
        None
    }
}

pub struct FormatForm {
    best_of: u32,
    each_set: RuleChoices,
    final_set: RuleChoices,
    final_differs: bool,
    code: String,
}

#[derive(Clone, Debug)]
pub enum FormatEdit {
    BestOf(u32),
    Rule(Which, RuleChoices),
    FinalDiffers(bool),
    Code(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    EachSet,
    FinalSet,
}

/// The choices for a set, with those that its kind hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleChoices {
    pub kind: SetKind,
    pub games: u32,
    pub no_ad: bool,
    pub tie_break: TieBreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Display)]
pub enum SetKind {
    #[strum(serialize = "tie-break")]
    WithTieBreak,
    #[strum(serialize = "advantage")]
    Advantage,
    #[strum(serialize = "only")]
    OnlyTieBreak,
}

impl FormatForm {
    pub fn new(format: Format) -> Self {
        Self {
            best_of: format.best_of,
            each_set: format.set.into(),
            final_set: format.final_set.into(),
            final_differs: format.final_set != format.set,
            code: format.to_string(),
        }
    }

    pub fn best_of(&self) -> u32 {
        self.best_of
    }

    pub fn rule(&self, which: Which) -> RuleChoices {
        match which {
            Which::EachSet => self.each_set,
            Which::FinalSet => self.final_set,
        }
    }

    pub fn has_final_set(&self) -> bool {
        self.best_of > 1 && self.final_differs
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn format(&self) -> Result<Format, FormatError> {
        self.code.parse()
    }

    pub fn edit(&mut self, edit: FormatEdit) {
        match edit {
            FormatEdit::BestOf(sets) => self.best_of = sets,
            FormatEdit::Rule(Which::EachSet, choices) => self.each_set.change_to(choices),
            FormatEdit::Rule(Which::FinalSet, choices) => self.final_set.change_to(choices),
            FormatEdit::FinalDiffers(differs) => self.final_differs = differs,
            FormatEdit::Code(code) => {
                if let Ok(format) = code.parse() {
                    *self = Self::new(format);
                }
                self.code = code;
                return;
            }
        }
        let last = if self.has_final_set() { self.final_set } else { self.each_set };
        let format =
            Format { best_of: self.best_of, set: self.each_set.into(), final_set: last.into() };
        self.code = format.to_string();
    }
}

impl RuleChoices {
    fn change_to(&mut self, mut choices: Self) {
        // The tie-break usually comes at as many games all as the set has games.
        if choices.games != self.games {
            choices.tie_break.at = choices.games;
        }
        *self = choices;
    }
}

impl From<SetRule> for RuleChoices {
    fn from(rule: SetRule) -> Self {
        let (kind, games, tie_break) = match rule {
            SetRule::TieBreak { points, no_ad } => {
                (SetKind::OnlyTieBreak, 6, TieBreak { points, at: 6, no_ad })
            }
            SetRule::Games { games, tie_break: Some(tie_break), .. } => {
                (SetKind::WithTieBreak, games, tie_break)
            }
            SetRule::Games { games, .. } => {
                (SetKind::Advantage, games, TieBreak { points: 7, at: games, no_ad: false })
            }
        };
        Self { kind, games, no_ad: rule.is_no_ad(), tie_break }
    }
}

impl From<RuleChoices> for SetRule {
    fn from(RuleChoices { kind, games, no_ad, tie_break }: RuleChoices) -> Self {
        match kind {
            SetKind::WithTieBreak => Self::Games { games, no_ad, tie_break: Some(tie_break) },
            SetKind::Advantage => Self::Games { games, no_ad, tie_break: None },
            SetKind::OnlyTieBreak => {
                Self::TieBreak { points: tie_break.points, no_ad: tie_break.no_ad }
            }
        }
    }
}
