//! The HTML around the board.

use super::{Minesweeper, Switch};
use crate::mines::{Origin, State};
use crate::page::browser::view::View;
use crate::page::mines::camera::turn;
use crate::page::mines::{narration, words};

/// Of a usual message on a phone, in CSS pixels.
const TALK_HEIGHT: f64 = 70.0;

impl Minesweeper {
    pub(super) fn show_controls(&mut self) {
        let (view, state) = (self.host.view(), self.game.state());
        let mode = match state {
            _ if self.replay.is_some() => "replay",
            _ if self.helper.watching => "watch",
            State::Ready => "ready",
            State::Playing => "playing",
            State::Won => "won",
            State::Lost => "lost",
        };
        view.attribute("#m", "data-state", mode);
        view.text("#m-left", &narration::mines_left(self.lang(), self.shown()));

        let controls = Controls {
            rank: self.game.setup().level.standard_index(),
            no_guess: self.is_no_guess(),
            odds: self.helper.odds.is_some(),
            flagging: Switch::FLAGGING.is_on(),
            can_resume: !self.store.aside.is_empty(),
            playing: state == State::Playing,
            can_retry: self.game.is_dealt(),
            can_watch: self.shown().state() != State::Won,
        };
        if self.controls.replace(controls) != Some(controls) {
            controls.show(view);
        }
        if let Some(replay) = &self.replay {
            view.attribute("#m-scrub", "max", &self.game.moves().len().to_string());
            view.set_value("#m-scrub", &replay.game.moves().len().to_string());
            view.attribute(
                "#m-play",
                "href",
                if replay.next.is_some() { "#i-pause" } else { "#i-play" },
            );
        }
    }

    pub(super) fn show_status(&self) {
        let (view, lang) = (self.view(), self.lang());
        let headline = self.headline();
        let (mut advice, mut figures) = ("", String::new());
        let spoken = match &self.spoken {
            Some((language, text)) if *language == lang => text.clone(),
            _ => narration::survey(lang, &self.game, self.camera.is_turned()),
        };
        if self.replay.is_none() {
            advice = self.helper.advice.said.get(lang);
            if let Some(ending) = &self.ending {
                figures = narration::figures(lang, ending.record, ending.bbbv);
            }
        }
        view.text("#m-caption", &self.caption());
        view.text("#m-headline", &headline);
        view.text("#m-advice", advice);
        view.text("#m-figures", &figures);
        view.text("#m-spoken", &spoken);
        view.toggle("#m-talk", "data-loud", !(headline.is_empty() && advice.is_empty()));
        view.toggle("#m-talk", "data-hushed", self.hushed || self.replay.is_some());
        view.attribute("#m-talk", "data-room", self.room_for_talk());
    }

    pub(super) fn show_notices(&self) {
        let (view, lang) = (self.view(), self.lang());
        let failure = self.storage_failure().map(|error| error.message(lang));
        view.text("#m-unsaved", &failure.unwrap_or_default());
        view.reveal("#m-banner", !self.notice.get(lang).is_empty());
        view.text("#m-notice", self.notice.get(lang));
        view.reveal("#m-ordinary", self.dealer.refused.is_some());
    }

    fn headline(&self) -> String {
        let (lang, turned) = (self.lang(), self.camera.is_turned());
        match (&self.replay, &self.ending, self.game.fatal()) {
            // A screen reader could not keep up with a replay that plays.
            (Some(replay), ..) if replay.next.is_some() => String::new(),
            (Some(replay), ..) => {
                let time = narration::time(lang, replay.game.ms());
                words::replay_at(lang, replay.game.moves().len(), self.game.moves().len(), time)
            }
            (.., Some(fatal)) => words::lost(lang, narration::place(lang, fatal, turned)),
            (_, Some(ending), _) if ending.is_best => words::won_best(lang),
            (_, Some(_), _) if self.game.was_undone() => words::won_unranked(lang),
            (_, Some(_), _) => words::won(lang),
            _ => String::new(),
        }
    }

    /// The level, and what kind of game this is.
    fn caption(&self) -> String {
        let (lang, game) = (self.lang(), &self.game);
        let mut caption = narration::board(lang, game.setup());
        caption += &if self.is_no_guess() { words::no_guess(lang) } else { words::classic(lang) };
        if game.was_undone() {
            caption += &words::unranked(lang);
        } else if game.was_helped() {
            caption += &words::assisted(lang);
        } else if game.setup().origin == Origin::Given {
            caption += &words::known(lang);
        }
        if game.state() == State::Ready {
            caption += ". ";
            caption += &narration::invitation(lang, game, self.camera.is_turned());
        }
        caption
    }

    /// Where a floating message hides least: under the board, or else away from the cursor.
    fn room_for_talk(&self) -> &'static str {
        let frame = self.camera.frame();
        if frame.view.y - frame.board.bottom() > TALK_HEIGHT * self.camera.ratio() {
            "under"
        } else if frame.rect(turn(self.cursor, frame.turned)).y > frame.view.y / 2.0 {
            "top"
        } else {
            "bottom"
        }
    }
}

/// What seldom changes, and so is only written when it does.
#[derive(Clone, Copy, PartialEq)]
pub struct Controls {
    rank: Option<usize>,
    no_guess: bool,
    odds: bool,
    flagging: bool,
    can_resume: bool,
    playing: bool,
    can_retry: bool,
    can_watch: bool,
}

impl Controls {
    fn show(self, view: &View) {
        Switch::PLAYING.set(self.playing || self.can_resume);
        for button in view.all("button[data-do]") {
            let pressed = match &*button.data("data-do").unwrap_or_default() {
                "level" => button.value("").parse().ok() == self.rank,
                "custom" => self.rank.is_none(),
                "no-guess" => self.no_guess,
                "odds" => self.odds,
                _ => continue,
            };
            button.attribute("", "aria-pressed", if pressed { "true" } else { "false" });
        }
        view.all("[data-do=resume]").iter().for_each(|button| button.reveal("", self.can_resume));
        view.enable("#m-menu [data-do=retry]", self.can_retry);
        view.enable("[data-do=watch]", self.can_watch);
        view.toggle("#m", "data-flagging", self.flagging);
        view.choose("m-tool", if self.flagging { "flag" } else { "" });
        view.check("#m-opening", !Switch::NO_OPENING.is_on());
    }
}
