//! The paste box and the file input for an order of play, and their preview.

use super::dates::{self, Dates};
use super::plan::PlanCells;
use crate::page::browser::dom::{Element, Field, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::{Lang, Message};
use crate::page::tennis::describe::Lineup;
use crate::page::tennis::desk::model::{
    Command, Desk, LoaderCommand, Preview, PreviewLine, Verdict,
};
use crate::page::tennis::desk::{wording, words};
use crate::page::tennis::passing::Caption;
use crate::tennis::championship::Day;

elements! {
    pub struct LoaderParts {
        root: Element = ":scope",
        text: Field = "#order-text",
        file: Element = "#order-file",
        template: Element = "#save-template",
        preview: Element = "#preview",
        title: Element = "#preview-title",
        cancel: Element = "#cancel-preview",
        submit: Element = "[type=submit]",
        bad_rows: Rows<Element> = ("#bad-rows", "#bad-row"),
        ignored: Element = "#ignored-columns",
        teamless: Element = "#without-teams",
        changed_slips: Element = "#changed-slips",
        doubts: Element = "#preview-doubts",
        all_same: Element = "#all-same",
        all_new: Element = "#all-new",
        lines: Rows<LineRow> = ("tbody", "#preview-row"),
    }

    struct LineRow {
        root: Element = ":scope",
        plan: PlanCells = ":scope",
        details: Element = ".verdict > small",
        verdict: Element = ".verdict > span",
        doubt: Element = ".doubt",
        question: Element = ".doubt p",
        same: Element = "[data-answer=same]",
        new: Element = "[data-answer=new]",
        reminder: Element = ".doubt .error",
    }
}

pub struct LoaderForm {
    parts: LoaderParts,
    /// The edition of the loader that was last shown, and its language.
    shown: Option<(usize, Lang)>,
}

impl LoaderForm {
    pub fn mount(parts: LoaderParts, controls: &Controls<Desk>) -> Self {
        controls.on_input(&parts.text, |input| {
            Some(LoaderCommand::Text(input.value(), dates::usual_order()).into())
        });
        controls
            .on_file(&parts.file, |text| LoaderCommand::File(text, dates::usual_order()).into());
        controls.on(&parts.root, "submit", |_, _| Some(LoaderCommand::Submit.into()));
        controls.on_click(&parts.cancel, || LoaderCommand::Cancel.into());
        controls.on_click(&parts.template, || Command::SaveTemplate);
        controls.on_click(&parts.all_same, || LoaderCommand::AnswerAll(true).into());
        controls.on_click(&parts.all_new, || LoaderCommand::AnswerAll(false).into());
        let lines = parts.lines.clone();
        controls.on(&*parts.lines, "click", move |_, event| {
            let answer = Element::closest(event, "[data-answer]")?.attribute("data-answer")?;
            Some(LoaderCommand::Answer(lines.index_of(event)?, answer == "same").into())
        });
        Self { parts, shown: None }
    }

    pub fn render(&mut self, model: &Desk, dates: &Dates, lang: Lang) {
        let (parts, loader) = (&self.parts, model.loader());
        parts.root.set_shown(model.day().is_some());
        let source = Some((loader.edition(), lang));
        let Some(day) = model.day().filter(|_| self.shown != source) else { return };
        self.shown = source;
        parts.text.set_value(loader.text());
        parts.text.set_error(loader.error(), lang);
        parts.preview.set_shown(loader.preview().is_some());
        match loader.preview() {
            Some(preview) => parts.fill(preview, day, dates, lang),
            None => drop(parts.lines.resize(0)),
        }
    }

    pub fn focus(&self) {
        self.parts.text.focus();
    }

    /// Brings the form into view, or the question on its line of that index.
    pub fn reveal(&self, line: Option<usize>) {
        match line.and_then(|index| self.parts.lines.rows().get(index).cloned()) {
            Some(line) => line.same.focus(),
            None => self.parts.text.raw().scroll_into_view_with_bool(false),
        }
    }
}

impl LoaderParts {
    fn fill(&self, preview: &Preview, day: &Day, dates: &Dates, lang: Lang) {
        let tally = preview.tally();
        self.title.set_text(&tally.forecast(lang));
        let only_adds = tally.added > 0 && tally.updated + tally.unanswered == 0;
        let caption =
            if only_adds { words::add_matches(lang, tally.added) } else { words::update_day(lang) };
        self.submit.set_text(&caption);
        self.submit.set_enabled(preview.lines().len() > 0);
        self.bad_rows.fill(preview.refused(), |item, error| item.set_text(&error.text(lang)));
        self.ignored.set_text(&match preview.ignored_columns() {
            [] => String::new(),
            titles => words::ignored_columns(lang, titles.join(", ")),
        });
        self.teamless.set_text(&match &preview.lines_without_teams()[..] {
            [] => String::new(),
            lines => words::without_teams(lang, lines.len(), wording::line_numbers(lines)),
        });
        self.changed_slips.set_shown(tally.updated > 0);
        self.doubts.set_shown(preview.lines().filter(|line| line.doubt.is_some()).count() > 1);
        let is_held_up = preview.is_held_up();
        let mut heading = dates.headings(lang);
        self.lines.fill(preview.lines(), |row, line| {
            row.render(&line, day, &heading(line.scheduled.date), lang);
            row.reminder.set_shown(is_held_up && line.verdict == Verdict::Unanswered);
        });
    }
}

impl LineRow {
    fn render(&self, line: &PreviewLine, day: &Day, date: &str, lang: Lang) {
        let plan = line.scheduled;
        let lineup = Lineup { names: &plan.names(), doubles: plan.is_doubles() };
        self.plan.render(plan, lineup, date, lang);
        let format = wording::format_name(lang, day.settings().format_of(plan));
        self.details.set_text(&wording::dotted([words::line(lang, line.number), format]));
        self.verdict.set_text(&wording::verdict(lang, line.verdict, day));
        let changes_nothing =
            matches!(line.verdict, Verdict::Unchanged | Verdict::TooLate | Verdict::Repeats(_));
        self.root.set_flag("data-idle", changes_nothing);

        self.doubt.set_shown(line.doubt.is_some());
        if let Some((id, answer)) = line.doubt
            && let Some(row) = day.row(id)
        {
            let Caption { sides, occasion, .. } = Caption::of(row.game(), lang);
            let question = words::is_it(lang, wording::dotted([sides.join(" – "), occasion]));
            self.question.set_text(&question);
            self.doubt.set_attribute("aria-label", &question);
            self.same.set_pressed(answer == Some(true));
            self.new.set_pressed(answer == Some(false));
        }
    }
}
