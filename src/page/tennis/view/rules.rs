//! The inputs for the rules besides the format.

use crate::page::browser::dom::{Element, Radios, elements};
use crate::page::host::Controls;
use crate::page::model::Model;
use crate::page::tennis::model::forms::RulesEdit;
use crate::tennis::umpire::{BallChanges, Ladder, Rules};

elements! {
    pub struct RulesInputs {
        balls: Radios<BallChanges> = "[name=balls]",
        ladder: Radios<Ladder> = "[name=ladder]",
        coman: Element = "[name=coman]",
    }
}

impl RulesInputs {
    pub fn listen<M: Model>(&self, controls: &Controls<M>, edit: fn(RulesEdit) -> M::Command) {
        controls.on_choice(&self.balls, move |balls| edit(RulesEdit::Balls(balls)));
        controls.on_choice(&self.ladder, move |ladder| edit(RulesEdit::Ladder(ladder)));
        controls
            .on_input(&self.coman, move |input| Some(edit(RulesEdit::Coman(input.is_checked()))));
    }

    /// They do not say whether the match is mixed doubles.
    pub fn read(&self) -> Option<Rules> {
        let (balls, ladder) = (self.balls.chosen()?, self.ladder.chosen()?);
        Some(Rules { balls, ladder, coman: self.coman.is_checked(), mixed: false })
    }

    pub fn render(&self, rules: Rules) {
        self.balls.choose(Some(&rules.balls));
        self.ladder.choose(Some(&rules.ladder));
        self.coman.set_checked(rules.coman);
    }
}
