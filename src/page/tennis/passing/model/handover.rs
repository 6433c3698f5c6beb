//! Gives a match to another device: as a QR code, a link or a file.

use super::Popup;
use super::link::Links;
use crate::page::lang::Lang;
use crate::page::model::{Context, CopyOutcome, File, Model};
use crate::page::tennis::describe;
use crate::page::tennis::live::{self, Access};
use crate::page::tennis::passing::words;
use crate::tennis::Player;
use crate::tennis::umpire::{Match, record};

#[derive(Default)]
pub struct Handover {
    popup: Popup<Parcel>,
}

/// A match as it stood when it was handed over.
pub struct Parcel {
    pub game: Match,
    pub links: Option<Links>,
    pub copy_outcome: Option<CopyOutcome>,
    /// Whether this device sends its score live, which its links do not let another do.
    is_live: bool,
}

#[derive(Clone, Debug)]
pub enum HandoverCommand {
    /// Only the view knows the site's address, and so the whole link.
    Copy(String),
    Copied(CopyOutcome),
    SaveFile,
    Close,
}

impl Handover {
    pub fn popup(&self) -> &Popup<Parcel> {
        &self.popup
    }

    pub fn open(&mut self, game: &Match, is_live: bool) {
        self.show(game, Links::of(game), is_live);
    }

    pub fn hand_out(&mut self, game: &Match, access: Option<&Access>) {
        self.show(game, Links::handed_out(game, access), false);
    }

    fn show(&mut self, game: &Match, links: Option<Links>, is_live: bool) {
        self.popup.open(Parcel { game: game.clone(), links, copy_outcome: None, is_live });
    }

    pub fn update<M: Model<Command: From<HandoverCommand>>>(
        &mut self,
        command: HandoverCommand,
        cx: &mut Context<M>,
    ) {
        let Some(parcel) = self.popup.content_mut() else { return };
        match command {
            HandoverCommand::Copy(link) => {
                cx.copy(link, |outcome| HandoverCommand::Copied(outcome).into());
            }
            HandoverCommand::Copied(outcome) => parcel.copy_outcome = Some(outcome),
            HandoverCommand::SaveFile => cx.save_file(File {
                name: file_name(&parcel.game, cx.env.lang),
                mime: "application/json",
                text: record::export(&[&parcel.game]).concat(),
            }),
            HandoverCommand::Close => _ = self.popup.close(),
        }
    }
}

impl Parcel {
    /// What the two people have to do.
    pub fn advice(&self, lang: Lang) -> String {
        let how = match self.links.as_ref().map(|links| links.pictures.len()) {
            None => words::too_long_for_a_link(lang),
            Some(0) => words::too_long_for_codes(lang),
            Some(1) => words::how_to_take(lang),
            Some(count) => words::how_to_take_cycle(lang, count),
        };
        let is_in_play = self.game.state().started.is_some() && !self.game.state().is_over();
        let has_key = self.links.as_ref().is_some_and(|links| links.has_key);
        let warnings = [
            is_in_play.then(|| words::then_stop(lang)),
            (is_in_play && self.is_live).then(|| live::words::not_passed_on(lang)),
            has_key.then(|| live::words::holds_key(lang)),
        ];
        [how].into_iter().chain(warnings.into_iter().flatten()).collect::<Vec<_>>().join(" ")
    }
}

/// `Singles-1-Ann-Bob.json`.
fn file_name(game: &Match, lang: Lang) -> String {
    let [one, two] = Player::BOTH.map(|side| describe::team(lang, game.state(), side));
    let stem = File::stem_from(&format!("{} {one} {two}", game.state().names.event));
    format!("{}.json", if stem.is_empty() { "match" } else { &stem })
}
