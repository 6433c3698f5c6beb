//! The match in play, around the scoreboard.

use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::countdown::CountdownPanel;
use super::scoreboard::Scoreboard;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::geometry::Point;
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::{Env, Saving};
use crate::page::tennis::badges::{self, Emphasis};
use crate::page::tennis::model::forms::FormKind;
use crate::page::tennis::model::settings;
use crate::page::tennis::model::{Button, Command, Input, Touch, Umpire};
use crate::page::tennis::{calls, describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Event, Match, Pause, Seat, State, Summary};

elements! {
    pub struct CourtPage {
        pub root: Element = ":scope",
        pub scoreboard: Scoreboard = ":scope",
        show_points: Element = "#show-points",
        countdown: CountdownPanel = "#countdown",
        hide_countdown: Element = "#countdown button",
        prepare: Element = "#prepare",
        saving: Element = "#saving",
        saving_text: Element = "#saving span",
        call: Element = "#call",
        badges: Rows<Element> = ("#badges", "#item"),
        scoring: Scoring = "#scoring",
        result: Element = "#result",
        verdict: Element = "#verdict",
        final_score: Element = "#final-score",
        footer: Footer = "footer",
    }

    struct Scoring {
        root: Element = ":scope",
        left: PointButton = "#left",
        right: PointButton = "#right",
        swap_banner: Element = "#swap",
        orders: Element = "#orders",
        other_server: TextButton = "#other-server",
        other_receiver: TextButton = "#other-receiver",
    }

    struct PointButton {
        button: Element = ":scope",
        names: Element = "strong",
        role: Element = "span",
        sanctions: Element = "em",
    }

    struct Footer {
        undo: TextButton = "#undo",
        redo: TextButton = "#redo",
        serve: Element = "#serve",
        resume: Element = "#resume",
        fault: Element = "#fault",
        ace: Element = "#ace",
        service_let: Element = "#let",
    }

    struct TextButton {
        button: Element = ":scope",
        text: Element = "span",
    }
}

impl CourtPage {
    pub fn listen(&self, screen: &Element, controls: &Controls<Umpire>) {
        self.scoring.listen(screen, controls);
        self.footer.listen(controls);
        controls.on_click(&self.show_points, || Command::OpenForm(FormKind::Points));
        controls.on_click(&self.hide_countdown, || Command::DismissCountdown);
        controls.on(&self.prepare, "click", |model, _| {
            Some(match model.game()?.state().started {
                Some(_) => Command::Record(Event::Pause(Pause::WarmUp)),
                None => Command::OpenForm(FormKind::Toss),
            })
        });
    }

    /// Returns what a screen reader is to say.
    pub fn render(&self, model: &Umpire, game: &Match, env: &Env) -> String {
        let (lang, state, now) = (env.lang, game.state(), model.now(env));
        self.scoreboard.render(state, now, lang);
        self.render_saving(model.open_matches().saving_of_shown(), lang);

        self.show_points.set_shown(!state.games.all().is_empty());
        let countdown = model.countdown(env);
        self.countdown.render(countdown, lang);
        let has_started = state.started.is_some();
        self.prepare.set_shown(
            !state.is_over() && state.timer.is_none() && (!has_started || state.suspended),
        );
        self.prepare.set_text(&if has_started {
            words::warm_up_again(lang)
        } else {
            words::toss_and_warm_up(lang)
        });

        let balls = settings::rules_of(state, env).balls;
        let call = countdown.and_then(|countdown| countdown.call(lang, state));
        let call = call.unwrap_or_else(|| calls::call(lang, state, balls));
        self.call.set_text(&words::quoted(lang, call.trim_end_matches('.')));
        self.call.set_attribute("class", size_class(&call, 24, 64));
        self.badges.fill(badges::of(lang, state, balls), |item, badge| {
            item.set_text(&badge.text);
            item.set_attribute(
                "class",
                match badge.emphasis {
                    Emphasis::Plain => "plain",
                    Emphasis::Stake => "stake",
                    Emphasis::Urgent => "urgent",
                },
            );
        });

        let is_settling = model.court().is_settling();
        self.scoring.root.set_shown(!state.is_over());
        if let Some(left) = model.left_player(env) {
            self.scoring.render(state, left, is_settling, lang);
        }
        self.result.set_shown(state.is_over());
        self.result.set_flag("inert", is_settling);
        let summary = state.is_over().then(|| Summary::of(game));
        let text = |describe: fn(Lang, &Summary) -> String| {
            summary.as_ref().map(|summary| describe(lang, summary)).unwrap_or_default()
        };
        self.verdict.set_text(&text(describe::verdict));
        self.final_score.set_text(&text(describe::score));
        self.footer.render(game, lang);
        format!("{call} {}", describe::status(lang, game))
    }

    fn render_saving(&self, saving: Saving, lang: Lang) {
        let (class, text) = match saving {
            Saving::Done => ("done", words::saved(lang)),
            Saving::Pending => ("pending", words::saving(lang)),
            Saving::Failed(_) | Saving::Removed => ("failed", words::not_saved(lang)),
        };
        self.saving.set_attribute("class", class);
        self.saving_text.set_text(&text);
    }
}

impl Scoring {
    fn listen(&self, screen: &Element, controls: &Controls<Umpire>) {
        // Two fingers make no click, so a finger's taps on the point buttons are read from its pointer.
        let scoring = self.clone();
        controls.on(&self.root, "pointerdown", move |_, event| {
            scoring.button_under(event)?;
            let pointer: &PointerEvent = event.unchecked_ref();
            let input = Input::FingerDown { finger: pointer.pointer_id(), touch: touch(pointer) };
            (pointer.pointer_type() != "mouse").then_some(Command::Input(input))
        });
        let scoring = self.clone();
        controls.on(screen, "pointerup", move |_, event| {
            let pointer: &PointerEvent = event.unchecked_ref();
            Some(Command::Input(Input::PointerUp {
                finger: pointer.pointer_id(),
                touch: touch(pointer),
                button: scoring.button_under(event),
            }))
        });
        // No click is to follow those taps, nor a bounce on any other control.
        let scoring = self.clone();
        controls.on(screen, "touchend", move |model, event| {
            if event.cancelable()
                && (model.court().has_bounced() || scoring.button_under(event).is_some())
            {
                event.prevent_default();
            }
            None
        });
        let scoring = self.clone();
        controls.on(&self.root, "click", move |_, event| {
            Some(Command::Input(Input::Click {
                button: scoring.button_under(event)?,
                time: event.time_stamp(),
                // A key or a screen reader clicks with a count of 0.
                has_pointer: event.unchecked_ref::<MouseEvent>().detail() > 0,
            }))
        });
        controls.on(&self.root, "contextmenu", |_, event| {
            event.prevent_default();
            None
        });
        controls.on_click(&self.other_server.button, || Command::Record(Event::OtherServer));
        controls.on_click(&self.other_receiver.button, || Command::Record(Event::OtherReceiver));
    }

    fn button_under(&self, event: &web_sys::Event) -> Option<Button> {
        if self.left.button.holds(event) {
            Some(Button::Left)
        } else {
            self.right.button.holds(event).then_some(Button::Right)
        }
    }

    fn render(&self, state: &State, left: Player, is_settling: bool, lang: Lang) {
        self.left.render(state, left, is_settling, lang);
        self.right.render(state, left.other(), is_settling, lang);
        // The buttons also swap on an undo or a correction, when nobody is to move.
        self.swap_banner.set_shown(is_settling && state.changing_ends);

        let partner =
            |seat: Seat| describe::person(lang, state, Seat { partner: !seat.partner, ..seat });
        self.orders.set_shown(state.doubles);
        self.orders
            .set_attribute("class", if state.score.server() == left { "" } else { "reversed" });
        self.other_server.button.set_shown(state.pairs_may_choose());
        self.other_server.text.set_text(&words::serves_instead(lang, partner(state.server())));
        let receiver = state.receiver().filter(|_| state.pairs_may_choose());
        self.other_receiver.button.set_shown(receiver.is_some());
        if let Some(receiver) = receiver {
            self.other_receiver.text.set_text(&words::receives_instead(lang, partner(receiver)));
        }
    }
}

impl PointButton {
    fn render(&self, state: &State, side: Player, is_settling: bool, lang: Lang) {
        let names = describe::members(lang, state, side).join("\n");
        self.button.set_attribute("data-player", &side.number().to_string());
        self.button.set_attribute("aria-disabled", &is_settling.to_string());
        self.names.set_text(&names);
        // Both sides take the size of the longer names.
        let opponents = describe::members(lang, state, side.other()).join("\n");
        let longer = std::cmp::max_by_key(&names, &opponents, |names| names.chars().count());
        self.names.set_attribute("class", size_class(longer, 12, 36));
        self.sanctions.set_text(&describe::sanctions(lang, state, side));
        self.role.set_text(&describe::role(lang, state, side));
    }
}

impl Footer {
    fn listen(&self, controls: &Controls<Umpire>) {
        controls.on_click(&self.undo.button, || Command::Record(Event::Undo));
        controls.on_click(&self.redo.button, || Command::Record(Event::Redo));
        controls.on_click(&self.resume, || Command::Record(Event::Resume));
        for (button, event) in
            [(&self.fault, Event::Fault), (&self.ace, Event::Ace), (&self.service_let, Event::Let)]
        {
            controls.on(button, "click", move |_, click| {
                Some(Command::Input(Input::Serve {
                    event: event.clone(),
                    time: click.time_stamp(),
                }))
            });
        }
    }

    fn render(&self, game: &Match, lang: Lang) {
        let state = game.state();
        let undo = game.to_undo().map(|event| describe::event(lang, state, event));
        self.undo.button.set_enabled(undo.is_some());
        let text = undo.map_or_else(|| words::undo(lang), |event| words::undo_event(lang, event));
        self.undo.text.set_text(&text);
        let redo = game.to_redo().map(|event| describe::event(lang, state, event));
        self.redo.button.set_enabled(redo.is_some());
        let text = redo.map_or_else(|| words::redo(lang), |event| words::redo_event(lang, event));
        self.redo.text.set_text(&text);

        self.serve.set_shown(!state.is_over());
        self.resume.set_shown(state.suspended);
        self.fault.set_text(&if state.second_serve {
            words::double_fault_button(lang)
        } else {
            words::fault_button(lang)
        });
    }
}

fn touch(pointer: &PointerEvent) -> Touch {
    let at = Point::new(pointer.client_x().into(), pointer.client_y().into());
    Touch { time: pointer.time_stamp(), at }
}

/// Longer texts are set smaller, so that they keep to their place. The limits are in characters.
fn size_class(text: &str, short: usize, medium: usize) -> &'static str {
    match text.chars().count() {
        length if length <= short => "short",
        length if length <= medium => "medium",
        _ => "long",
    }
}
