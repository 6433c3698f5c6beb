//! The form that starts a match.

use super::{Tennis, fill, format_form, names, options};
use crate::page::browser::{clock, offline, settings};
use crate::page::screen::Host;
use crate::page::tennis::{describe, words};
use crate::tennis::umpire::{Match, Names, Setup, State};
use crate::tennis::{Format, PRESETS, Player};

const FORMAT: &str = "tennis.format";
const COURT: &str = "tennis.court";

pub fn wire(host: &Host<Tennis>) {
    host.view().set_value("#name-court", &settings::get(COURT).unwrap_or_default());
    host.on("#setup", "submit", |tennis, _| tennis.start_match());
    // The captions of the toss follow the names as they are typed.
    host.on("#setup", "input", |tennis, _| {
        let view = tennis.host.view();
        match view.value("#preset").parse() {
            Ok(format) => tennis.format = format,
            Err(_) => format_form::open(view, tennis.host.lang(), tennis.format),
        }
    });
}

pub fn remembered_format() -> Format {
    settings::get(FORMAT).and_then(|code| code.parse().ok()).unwrap_or_default()
}

impl Tennis {
    pub(super) fn show_setup(&self) -> String {
        let (view, lang) = self.view();
        let mut typed = Names::default();
        for (key, seat) in names::SEATS {
            typed.players[seat.side][usize::from(seat.partner)] =
                view.value(&format!("#name-{key}")).trim().into();
        }
        names::caption(&view.part("#setup"), lang, &State::new(&self.setup(typed)));

        let chosen = self.format.to_string();
        let is_preset = PRESETS.iter().any(|(code, _)| *code == chosen);
        let formats = PRESETS.into_iter().chain((!is_preset).then_some((chosen.as_str(), "")));
        let mut choices = Vec::new();
        for (code, name) in formats {
            let meaning = describe::format(lang, code.parse().unwrap_or_default());
            let name = if name == "Grand Slam" { words::grand_slam(lang) } else { name.to_owned() };
            choices.push((
                code.to_owned(),
                if name.is_empty() { meaning } else { format!("{name} · {meaning}") },
            ));
        }
        choices.push(("other".into(), words::other_format(lang)));
        fill::select(view, "#preset", &choices);
        view.set_value("#preset", &chosen);
        view.text("#setup [data-missing]", &options::missing(lang));
        words::set_up(lang)
    }

    fn setup(&self, names: Names) -> Setup {
        let view = self.host.view();
        let side = |name| names::chosen_side(view, name).unwrap_or(Player::One);
        Setup {
            created: clock::wall(),
            format: self.format,
            doubles: view.choice("kind") == "doubles",
            names,
            first_server: side("first"),
            on_left: side("left"),
        }
    }

    fn start_match(&mut self) {
        let (view, lang) = self.view();
        let names = names::read(view, lang, "#name", view.choice("kind") == "doubles");
        let Some(game) = names.and_then(|names| Match::new(self.setup(names)).ok()) else { return };

        // The court and the format last all day; the players and the toss do not.
        let court = game.state().names.court.clone();
        settings::set(FORMAT, &self.format.to_string());
        settings::set(COURT, &court);
        names::write(view, "#name", &Names { court, ..Names::default() });
        ["first", "left"].into_iter().for_each(|toss| view.choose(toss, "1"));
        offline::keep_storage();

        let id = self.library.add(game);
        self.library.select(&id);
        self.notice.clear();
        self.go_to_court();
        self.speak_call();
    }
}
