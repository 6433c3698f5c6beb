//! The papers on screen, as they will be printed. The page takes the desk's place while it shows.

use super::model::{Batch, ChooseBatch, Kind, Printing};
use super::slip::Slip;
use super::tie_sheet::{Line, TieSheet};
use super::words;
use crate::page::browser::dom::{Element, QrPicture, Rows, elements};
use crate::page::browser::window;
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Model;
use crate::page::tennis::desk::CurrentDay;
use crate::page::tennis::desk::view::Dates;
use crate::page::tennis::live::Access;
use crate::page::tennis::passing::view::full_link;
use crate::tennis::Player;
use crate::tennis::championship::Day;

elements! {
    struct Parts {
        root: Element = ":scope",
        title: Element = "h1",
        batches: Rows<Element> = ("#printing-batch", "#printing-option"),
        print: Element = "#printing-print",
        none: Element = "#printing-none",
        slips: Rows<SlipCard> = ("#slips", "#slip"),
        sheets: Rows<SheetCard> = ("#tie-sheets", "#tie-sheet"),
    }

    struct SlipCard {
        occasion: Element = ".occasion",
        when: Element = ".slot",
        event: Element = ".event",
        sets: Rows<Element> = (".headings .boxes", "#slip-set"),
        sides: Vec<SlipSide> = ".side",
        format: Element = ".format",
        umpire: Element = ".signed b",
        code: QrPicture = "svg",
    }

    struct SlipSide {
        players: Element = "b",
        team: Element = "small",
        boxes: Rows<Element> = (".boxes", "#slip-box"),
    }

    struct SheetCard {
        occasion: Element = ".occasion",
        teams: Vec<Element> = ".result span",
        points: Vec<Element> = ".result b, tfoot td",
        verdict: Element = ".verdict",
        columns: Vec<Element> = ".team",
        lines: Rows<SheetLine> = ("tbody", "#tie-line"),
        key: Element = ".key",
        captains: Vec<Element> = ".captain",
    }

    struct SheetLine {
        event: Element = "th",
        players: Vec<Element> = ".players",
        score: Element = ".games",
        points: Element = ".gain",
    }
}

pub struct PrintingPage {
    parts: Parts,
    /// What was last rendered, with the day's edition. QR codes are slow to make again.
    rendered: Option<(Printing, usize, Option<Access>, Lang)>,
}

impl PrintingPage {
    /// Adds the page to `screen`.
    pub fn mount<M: Model<Command: From<ChooseBatch>>>(
        screen: &Element,
        controls: &Controls<M>,
    ) -> Self {
        let root: Element = Element::from_markup(include_str!("page.html")).find("#printing");
        _ = screen.raw().append_child(root.raw());
        let parts = Parts::from(root);
        controls.on_input(&parts.batches, |select| {
            select.value().parse().ok().map(|index| ChooseBatch(index).into())
        });
        controls.on(&parts.print, "click", |_, _| {
            _ = window().print();
            None
        });
        Self { parts, rendered: None }
    }

    /// Returns what a screen reader is to say, if the page shows.
    pub fn render(
        &mut self,
        printing: &Printing,
        current: &CurrentDay,
        access: Option<&Access>,
        dates: &Dates,
        lang: Lang,
    ) -> Option<String> {
        let wanted = printing.kind().zip(current.day());
        self.parts.root.set_shown(wanted.is_some());
        let (kind, day) = wanted?;
        let version = Some((printing.clone(), current.edition(), access.cloned(), lang));
        if self.rendered != version {
            self.rendered = version;
            self.parts.render(printing, kind, day, access, dates, lang);
        }
        Some(self.parts.title.text())
    }
}

impl Parts {
    fn render(
        &self,
        printing: &Printing,
        kind: Kind,
        day: &Day,
        access: Option<&Access>,
        dates: &Dates,
        lang: Lang,
    ) {
        self.root.translate(words::LABELS, lang);
        let batches = printing.batches(day, lang);
        self.batches.set_shown(batches.len() > 1);
        self.batches.fill(batches.iter().enumerate(), |option, (index, batch)| {
            option.set_attribute("value", &index.to_string());
            option.set_text(&batch.title);
        });
        let chosen = Some(printing.chosen()).filter(|&index| index < batches.len()).unwrap_or(0);
        self.batches.set_value(&chosen.to_string());

        let spelt = |date| dates.spell(date, lang);
        let nothing = Batch::default();
        let Batch { slips, ties, .. } = batches.get(chosen).unwrap_or(&nothing);
        self.slips.fill(slips, |card, row| {
            card.render(&Slip::of(row, day, access, spelt(row.plan().date), lang));
        });
        self.sheets.fill(ties, |card, tie| {
            card.render(&TieSheet::of(tie, day, spelt(tie.date), lang), lang);
        });
        let (title, lack) = match kind {
            Kind::Slips => (words::slips(lang, slips.len()), words::no_slip(lang)),
            Kind::Ties => (words::sheets(lang, ties.len()), words::no_tie(lang)),
        };
        self.title.set_text(&title);
        self.none.set_text(if batches.is_empty() { &lack } else { "" });
        self.print.set_enabled(!batches.is_empty());
    }
}

impl SlipCard {
    fn render(&self, slip: &Slip) {
        self.occasion.set_text(&slip.occasion);
        self.when.set_text(&slip.when);
        self.event.set_text(&slip.event);
        self.sets.fill(&slip.sets, |heading, text| heading.set_text(text));
        for (line, side) in self.sides.iter().zip(Player::BOTH) {
            line.players.set_text(&slip.players[side]);
            line.team.set_text(&slip.teams[side]);
            line.boxes.resize(slip.sets.len());
        }
        self.format.set_text(&slip.format);
        self.umpire.set_text(&slip.umpire);
        self.code.show(&full_link(&slip.hash));
    }
}

impl SheetCard {
    fn render(&self, sheet: &TieSheet, lang: Lang) {
        self.occasion.set_text(&sheet.occasion);
        for (index, team) in sheet.teams.iter().enumerate() {
            self.teams[index].set_text(team);
            self.columns[index].set_text(team);
            self.captains[index].set_text(&words::captain(lang, team));
        }
        for total in &self.points {
            total.set_text(&dashed(sheet.points));
        }
        self.verdict.set_text(&sheet.verdict);
        self.lines.fill(&sheet.lines, SheetLine::render);
        self.key.set_text(&words::scores_from(lang, &sheet.teams[0]));
    }
}

impl SheetLine {
    fn render(&self, line: &Line) {
        self.event.set_text(&line.event);
        for (cell, team) in self.players.iter().zip(Player::BOTH) {
            cell.set_text(&line.players[team]);
            cell.set_flag("data-won", line.winner == Some(team));
        }
        self.score.set_text(&line.score);
        self.points.set_text(&line.points.map(dashed).unwrap_or_default());
    }
}

fn dashed([first, second]: [u32; 2]) -> String {
    format!("{first} – {second}")
}
