//! The buttons and switches of the bar, the banner, the foot and the menu.

use strum::EnumString;

use super::Controls;
use crate::mines::{Level, State};
use crate::page::browser::dom::{Element, Radios, elements};
use crate::page::mines::model::dialogs::{DialogCommand, DialogName};
use crate::page::mines::model::preferences::{FLAGGING, NO_OPENING};
use crate::page::mines::model::round::RoundCommand;
use crate::page::mines::model::table::TableCommand;
use crate::page::mines::model::{Command, Minesweeper};
use crate::page::model::Env;

/// What a button does, by the name in its `data-do`. Several buttons can share one.
#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Purpose {
    Beginner,
    Intermediate,
    Expert,
    Custom,
    New,
    NoGuess,
    Hard,
    Retry,
    Resume,
    Undo,
    Ordinary,
    Dismiss,
    Hint,
    Odds,
    Watch,
    Replay,
    Review,
    Stop,
    Records,
    Exchange,
    Lesson,
    Hand,
}

/// What a tap does.
#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
enum Tool {
    Dig,
    Flag,
}

#[derive(Clone)]
struct Button {
    element: Element,
    purpose: Purpose,
}

elements! {
    struct Elements {
        game: Element = "#m",
        buttons: Vec<Button> = "[data-do]",
        in_menu: Vec<Button> = "#m-menu [data-do]",
        tool: Radios<Tool> = "#m-tool input",
        opening: Element = "#m-opening",
    }
}

pub struct Buttons {
    elements: Elements,
    shown: Option<States>,
}

/// What the buttons show. It seldom changes, and is only written when it does.
#[derive(Clone, Copy, PartialEq, Eq)]
struct States {
    level: Level,
    is_no_guess: bool,
    is_hard: bool,
    shows_odds: bool,
    tool: Tool,
    has_opening: bool,
    can_resume: bool,
    can_retry: bool,
    can_watch: bool,
    offers_ordinary: bool,
}

impl Buttons {
    pub fn mount(root: Element, controls: &Controls) -> Self {
        let elements = Elements::from(root);
        for Button { element, purpose } in elements.buttons.iter().cloned() {
            controls.on_click(&element, move || purpose.command());
            // A button that vanishes as it acts would take the focus with it.
            let is_in_menu = elements.in_menu.iter().any(|other| other.element == element);
            if purpose.hides_its_button() || (is_in_menu && !purpose.opens_a_dialog()) {
                controls.on_click(&element, || Command::BackToBoard);
            }
        }
        controls
            .on_choice(&elements.tool, |tool| TableCommand::SetFlagging(tool == Tool::Flag).into());
        controls.on_input(&elements.opening, |opening| {
            Some(TableCommand::SetOpening(opening.is_checked()).into())
        });
        Self { elements, shown: None }
    }

    pub fn render(&mut self, model: &Minesweeper, env: &Env) {
        let elements = &self.elements;
        let states = States::of(model, env);
        if self.shown.replace(states) != Some(states) {
            for button in &elements.buttons {
                button.render(states);
            }
            elements.game.set_flag("data-flagging", states.tool == Tool::Flag);
            elements.tool.choose(Some(&states.tool));
            elements.opening.set_checked(states.has_opening);
        }
    }
}

impl States {
    fn of(model: &Minesweeper, env: &Env) -> Self {
        let round = model.round();
        Self {
            level: round.level(),
            is_no_guess: round.is_no_guess(&env.settings),
            is_hard: round.is_hard(&env.settings),
            shows_odds: round.shows_odds(),
            tool: if env.settings.get(&FLAGGING) { Tool::Flag } else { Tool::Dig },
            has_opening: !env.settings.get(&NO_OPENING),
            can_resume: model.table().can_resume(),
            can_retry: round.game().is_dealt(),
            can_watch: round.shown_game().state() != State::Won,
            offers_ordinary: round.refused_dig().is_some(),
        }
    }
}

impl Button {
    fn render(&self, states: States) {
        let Self { element, purpose } = self;
        let standard = states.level.standard_index();
        match purpose {
            Purpose::Beginner => element.set_pressed(standard == Some(0)),
            Purpose::Intermediate => element.set_pressed(standard == Some(1)),
            Purpose::Expert => element.set_pressed(standard == Some(2)),
            Purpose::Custom => element.set_pressed(standard.is_none()),
            Purpose::NoGuess => element.set_pressed(states.is_no_guess),
            Purpose::Hard => element.set_pressed(states.is_hard),
            Purpose::Odds => element.set_pressed(states.shows_odds),
            Purpose::Resume => element.set_shown(states.can_resume),
            Purpose::Ordinary => element.set_shown(states.offers_ordinary),
            Purpose::Retry => element.set_shown(states.can_retry),
            Purpose::Watch => element.set_shown(states.can_watch),
            _ => {}
        }
    }
}

impl From<Element> for Button {
    fn from(element: Element) -> Self {
        let name = element.attribute("data-do").unwrap_or_default();
        Self { element, purpose: name.parse().expect("the markup names a known purpose") }
    }
}

impl Purpose {
    fn command(self) -> Command {
        match self {
            Self::Beginner => TableCommand::Start(Level::STANDARD[0]).into(),
            Self::Intermediate => TableCommand::Start(Level::STANDARD[1]).into(),
            Self::Expert => TableCommand::Start(Level::STANDARD[2]).into(),
            Self::New => TableCommand::Restart.into(),
            Self::NoGuess => TableCommand::ToggleNoGuess.into(),
            Self::Hard => TableCommand::ToggleHard.into(),
            Self::Retry => TableCommand::Retry.into(),
            Self::Resume => TableCommand::Resume.into(),
            Self::Undo => RoundCommand::Undo.into(),
            Self::Ordinary => RoundCommand::DealOrdinary.into(),
            Self::Dismiss => RoundCommand::DismissNotice.into(),
            Self::Hint => RoundCommand::Hint.into(),
            Self::Odds => RoundCommand::ToggleOdds.into(),
            Self::Replay => RoundCommand::OpenReplay.into(),
            Self::Review => RoundCommand::OpenReview.into(),
            Self::Stop => RoundCommand::Stop.into(),
            Self::Watch => Command::Watch,
            Self::Custom => DialogCommand::Open(DialogName::Custom).into(),
            Self::Records => DialogCommand::Open(DialogName::Records).into(),
            Self::Exchange => DialogCommand::Open(DialogName::Exchange).into(),
            Self::Lesson => DialogCommand::Open(DialogName::Lesson).into(),
            Self::Hand => DialogCommand::Open(DialogName::Hand).into(),
        }
    }

    fn opens_a_dialog(self) -> bool {
        matches!(self, Self::Custom | Self::Records | Self::Exchange | Self::Lesson | Self::Hand)
    }

    fn hides_its_button(self) -> bool {
        matches!(
            self,
            Self::Retry | Self::Undo | Self::Resume | Self::Ordinary | Self::Dismiss | Self::Stop
        )
    }
}
