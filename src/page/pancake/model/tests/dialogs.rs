//! The stack chooser, the menu's field, and what is handed out.

use super::*;
use crate::page::pancake::model::argument::ArgumentCommand;
use crate::page::pancake::model::chooser::{ChooserCommand, ChooserEffect, Preset};
use crate::page::pancake::model::handout::HandoutCommand;
use crate::page::pancake::model::setup::joined;
use crate::page::pancake::model::sharing::SharingCommand;
use crate::page::pancake::model::worksheet::Printout;
use crate::page::pancake::model::{Audience, MenuCommand, ViewEffect};
use crate::pancake::stacks::sorted;

fn use_chooser(tab: &mut Tab<Classroom>, commands: &[ChooserCommand]) -> Option<ViewEffect> {
    for command in commands {
        tab.send(Command::Chooser(command.clone()));
    }
    tab.view_effects.pop()
}

#[test]
fn a_bad_stack_is_named_and_changes_nothing_until_it_is_mended() {
    let mut tab = open("step=2");
    let typed = |text: &str| [ChooserCommand::TypeSizes(text.into()), ChooserCommand::Submit];
    let effect = use_chooser(&mut tab, &typed("5 abc"));
    assert_eq!((effect, tab.step()), (Some(ViewEffect::Chooser(ChooserEffect::FocusSizes)), 2));
    let error = tab.model.chooser().stack().unwrap_err();
    assert_eq!(error.text(Lang::En), "“abc” is not a whole number.");
    assert!(error.text(Lang::Fr).ends_with("n’est pas un nombre entier."));
    assert_eq!(tab.model.chooser().preview(), None);

    let effect = use_chooser(&mut tab, &typed("5 4"));
    assert_eq!(effect, Some(ViewEffect::Chooser(ChooserEffect::Close)));
    assert_eq!((tab.stack(), tab.step()), (vec![5, 4], 0));
}

#[test]
fn a_bad_count_blocks_the_chooser_until_either_field_changes() {
    for change in [
        ChooserCommand::TypeCount("20".into()),
        ChooserCommand::TypeSizes("1 2".into()),
        ChooserCommand::Pick(Preset::A),
    ] {
        let mut tab = open("");
        let commands = [ChooserCommand::TypeCount("5000".into()), ChooserCommand::Submit];
        let effect = use_chooser(&mut tab, &commands);
        assert_eq!(effect, Some(ViewEffect::Chooser(ChooserEffect::FocusCount)));
        use_chooser(&mut tab, &[change]);
        assert_eq!(tab.model.chooser().count_error(), None);
    }
}

#[test]
fn the_chooser_opens_on_the_lessons_stack_and_variant() {
    let mut tab = open("stack=50,0,7&mode=play&burnt=1");
    use_chooser(&mut tab, &[ChooserCommand::TypeSizes("x".into())]);
    tab.send(Command::OpenChooser);
    assert_eq!(tab.model.chooser().sizes(), "50 0 7");
    assert_eq!(tab.model.chooser().preview().unwrap().stack, [3, 1, 2]);
    use_chooser(&mut tab, &[ChooserCommand::Pick(Preset::Hardest)]);
    assert_eq!(tab.model.chooser().sizes(), "-1 -2 -3");
}

#[test]
fn the_argument_waits_for_its_last_digit_and_a_wrong_one_is_named() {
    let mut tab = open(&format!("part=2&stack={}", joined(&sorted(13), ",")));
    let type_text = |text: &str| Command::Argument(ArgumentCommand::Type(text.into()));
    tab.send(type_text("13"));
    tab.send(Command::Argument(ArgumentCommand::Submit));
    assert!(tab.view_effects.is_empty() && tab.model.argument().error().is_some());
    for text in ["1", "12"] {
        tab.send(type_text(text));
        assert_eq!(tab.model.argument().error(), None);
        tab.assert_says("We reverse tab[0..7]");
    }
    tab.send(Command::Argument(ArgumentCommand::Submit));
    assert_eq!(tab.view_effects, [ViewEffect::LeaveArgument]);
    tab.assert_says("We reverse tab[0..12]");
    tab.send(Command::OpenChallenge(0));
    assert_eq!(tab.model.argument().text(), "3");
}

#[test]
fn the_answer_key_is_printed_once_for_each_request() {
    let mut tab = open("");
    let printouts = [
        HandoutCommand::Print(Printout::AnswerKey),
        HandoutCommand::PrintingStarts,
        HandoutCommand::PrintingEnded,
        HandoutCommand::PrintingStarts,
    ]
    .map(|command| {
        tab.send(Command::Handout(command));
        tab.model.handout().printout()
    });
    assert_eq!(
        printouts,
        [Printout::AnswerKey, Printout::AnswerKey, Printout::Blank, Printout::Blank]
    );
}

#[test]
fn the_notice_of_a_copy_is_gone_when_the_link_is_shown_again() {
    let mut tab = open("");
    tab.send(Command::Sharing(SharingCommand::Copy("link".into())));
    assert_eq!(tab.clipboard, "link");
    assert_eq!(tab.model.sharing().copy_outcome().unwrap().text(Lang::Fr), "Copié.");
    tab.send(Command::Sharing(SharingCommand::Share(Audience::Pupils)));
    assert_eq!(tab.model.sharing().copy_outcome(), None);
}

#[test]
fn the_teacher_hands_out_either_link_and_keeps_their_own() {
    let mut tab = open("stack=2,1");
    let own = "#/pancakes?stack=2,1&mode=watch&step=0";
    for (audience, end) in [(Audience::Pupils, "&pupil=1"), (Audience::Teacher, "")] {
        tab.send(Command::Sharing(SharingCommand::Share(audience)));
        assert_eq!((tab.model.shared_link(), &*tab.address), (format!("{own}{end}"), own));
    }
}

#[test]
fn the_way_to_the_practical_keeps_the_stack_and_the_audience() {
    for (query, kept) in [
        ("", ""),
        ("stack=3,-1,2&pupil=1", "&stack=3,-1,2&pupil=1"),
        ("stack=3,-1,2&mode=play&burnt=1", ""),
    ] {
        assert_eq!(open(query).model.practical_link(), format!("#/pancakes?mode=code{kept}"));
    }
}

#[test]
fn a_pupils_link_stays_one_and_gives_nothing_away() {
    for query in ["pupil=1", "mode=play&pupil=1", "stack=x&pupil=1"] {
        let mut tab = open("");
        tab.send(Command::Menu(MenuCommand::ShowPython(true)));
        tab.enter(&format!("#/pancakes?{query}"));
        for command in [
            Command::Shuffle,
            Command::Menu(MenuCommand::ShowPython(true)),
            Command::Handout(HandoutCommand::Print(Printout::AnswerKey)),
            Command::Sharing(SharingCommand::Share(Audience::Teacher)),
        ] {
            tab.send(command);
            assert!(!tab.model.shows_python() && tab.view_effects.is_empty(), "{query}");
            assert!(tab.address.ends_with("&pupil=1"), "{query}");
            assert_eq!(tab.model.shared_link(), tab.address);
        }
    }
}
