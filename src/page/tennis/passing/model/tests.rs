//! Passing between simulated devices.

use super::exchange::{ASKED_FOR, Offer};
use super::link::{Carried, Links};
use super::*;
use crate::page::lang::{Lang, Message};
use crate::page::model::StorageError;
use crate::page::model::simulator::{Disk, Tab};
use crate::page::tennis::model::library::{AfterReceipt, MATCHES};
use crate::page::tennis::model::{Command, Page, Umpire};
use crate::tennis::Player;
use crate::tennis::pass::PassError;
use crate::tennis::pass::tests::{played_out, singles};
use crate::tennis::umpire::log::tests::umpired;
use crate::tennis::umpire::{Event, Match, Setup, record};

const SITE: &str = "https://example.org/app/";

fn link_of(game: &Match) -> String {
    Links::of(game).unwrap().whole
}

/// The slip's match, after those points.
fn after(points: &str) -> Match {
    let mut game = singles();
    for point in points.chars() {
        game.play(0, Event::Point(if point == '1' { Player::One } else { Player::Two })).unwrap();
    }
    game
}

fn on_court(mut game: Match, court: &str) -> Match {
    let mut revision = game.next_revision(0);
    revision.names.court = court.into();
    game.revise(revision).unwrap();
    game
}

fn stored(disk: &Disk) -> Vec<Match> {
    disk.logs(MATCHES).iter().map(|log| record::read_lines(&log.lines).unwrap()).collect()
}

fn device() -> (Disk, Tab<Umpire>) {
    let disk = Disk::default();
    let tab = Tab::open(&disk, "#/tennis");
    (disk, tab)
}

fn offered(tab: &Tab<Umpire>) -> Option<&Offer> {
    tab.model.exchange().offer().content()
}

/// Opens the link of `game`, accepts it, and returns the notice.
fn receive(tab: &mut Tab<Umpire>, game: &Match, then: AfterReceipt) -> String {
    tab.enter(&link_of(game));
    tab.run(ExchangeCommand::Accept(then).into());
    tab.model.notice().map(|notice| notice.text(Lang::En)).unwrap_or_default()
}

fn read(text: &str) -> Result<Match, Refusal> {
    Carried::by_text(text).map(|carried| match carried {
        Carried::Whole(game) => *game,
        Carried::Part(part) => panic!("{part} is only a part"),
    })
}

#[test]
fn a_match_that_the_desk_asked_for_opens_at_once_unless_another_is_in_play() {
    let game = after("112");
    let ask = |tab: &mut Tab<Umpire>, game: &Match| {
        tab.env().settings.change(&ASKED_FOR, &game.id().to_string());
        tab.enter(&link_of(game));
        tab.settle();
    };
    let (_, mut tab) = device();
    ask(&mut tab, &game);
    assert_eq!((tab.model.page(), tab.model.game()), (Some(Page::Court), Some(&game)));
    tab.enter(&link_of(&after("1121")));
    assert!(offered(&tab).is_some(), "A later link is offered like any other.");
    ask(&mut tab, &after("2"));
    assert!(offered(&tab).is_some() && tab.model.game() == Some(&game));
}

#[test]
fn the_card_of_another_version_opens_with_no_word_of_a_divergence() {
    let (_, mut tab) = device();
    receive(&mut tab, &after("1"), AfterReceipt::Open);
    tab.enter(&Links::of(&after("2")).unwrap().to_scorecard());
    tab.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    assert_eq!((tab.model.page(), tab.model.game()), (Some(Page::Sheet), Some(&after("2"))));
    assert!(tab.model.notice().is_none());
}

#[test]
fn a_link_leaves_the_address_stores_nothing_until_one_tap_and_lands_on_the_match() {
    let (disk, game) = (Disk::default(), after("112"));
    let mut tab: Tab<Umpire> = Tab::open(&disk, &link_of(&game));
    assert_eq!((tab.address.as_str(), stored(&disk)), ("#/tennis", vec![]));
    assert_eq!(offered(&tab).unwrap().game, game);

    tab.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    assert_eq!((tab.model.page(), tab.model.game()), (Some(Page::Court), Some(&game)));
    tab.run(Command::Record(Event::Undo));
    assert_eq!(tab.reload().model.game().unwrap().state().score.points(), [2, 0]);
}

#[test]
fn copies_in_the_wrong_order_never_double_a_match_or_roll_it_back() {
    let (disk, mut tab) = device();
    let notices = ["1", "112", "112", "", "11"]
        .map(|points| receive(&mut tab, &after(points), AfterReceipt::Open));
    assert_eq!(notices[..4], ["", "", "", ""]);
    assert!(notices[4].contains("already had a later score"));
    assert_eq!((tab.model.game(), stored(&disk)), (Some(&after("112")), vec![after("112")]));

    tab.enter(&link_of(&after("2")));
    assert!(offered(&tab).unwrap().rival(tab.model.open_matches()).is_some());
    assert!(receive(&mut tab, &after("2"), AfterReceipt::Stay).contains("Both versions"));
    assert_eq!((tab.model.game(), stored(&disk).len()), (Some(&after("112")), 2));
}

#[test]
fn a_match_in_play_is_not_displaced() {
    let (disk, mut tab) = device();
    let other = umpired("SET1-S:6", false, "");
    receive(&mut tab, &other, AfterReceipt::Open);
    tab.enter(&link_of(&singles()));
    assert!(offered(&tab).unwrap().rival(tab.model.open_matches()).is_none());

    tab.run(Command::Record(Event::Ace));
    assert_eq!(offered(&tab).unwrap().rival(tab.model.open_matches()), tab.model.game());
    assert!(receive(&mut tab, &singles(), AfterReceipt::Stay).contains("kept under Matches"));
    assert_eq!((tab.reload().model.game().unwrap().id(), stored(&disk).len()), (other.id(), 2));
}

#[test]
fn a_revision_is_one_more_line_and_play_goes_on_after_it() {
    let (disk, mut tab) = device();
    receive(&mut tab, &after("11"), AfterReceipt::Open);
    let before = disk.logs(MATCHES).remove(0).lines;
    for slip in [on_court(singles(), "7"), singles()] {
        receive(&mut tab, &slip, AfterReceipt::Open);
    }
    tab.run(Command::Record(Event::Ace));

    let [log] = disk.logs(MATCHES).try_into().unwrap();
    assert_eq!((&log.lines[..before.len()], log.lines.len()), (&before[..], before.len() + 2));
    let state = tab.model.game().unwrap().state();
    assert_eq!((state.names.court.as_str(), state.score.points()), ("7", [3, 0]));
    assert_eq!(stored(&disk).first(), tab.model.game());
}

#[test]
fn a_revision_never_goes_under_a_head_of_version_1() {
    let (disk, mut tab) = device();
    let old = umpired("SET1-S:6", false, "11");
    receive(&mut tab, &old, AfterReceipt::Open);
    let revised = on_court(old.clone(), "7");
    receive(&mut tab, &revised, AfterReceipt::Open);
    assert_eq!(tab.model.game(), Some(&revised));
    assert!(disk.logs(MATCHES).iter().any(|log| log.lines == record::lines(&old)));

    tab.enter("#/tennis?view=matches");
    tab.settle();
    assert_eq!(tab.model.library().matches(tab.model.open_matches()).unwrap().len(), 1);
}

#[test]
fn a_later_slip_in_another_format_replaces_one_that_was_not_played() {
    let setup = Setup { format: "SET1-S:6".parse().unwrap(), ..singles().setup().clone() };
    let mut shorter = Match::new(setup).unwrap();
    shorter.revise_like(&on_court(singles(), "3"));
    for slips in [[singles(), shorter.clone()], [shorter.clone(), singles()]] {
        let (disk, mut tab) = device();
        for slip in &slips {
            assert_eq!(receive(&mut tab, slip, AfterReceipt::Open), "");
        }
        assert_eq!((tab.model.game(), stored(&disk)), (Some(&shorter), vec![shorter.clone()]));
    }
}

#[test]
fn a_match_can_be_taken_where_nothing_can_be_stored() {
    let (disk, mut tab) = device();
    disk.fail(Some(StorageError::Full));
    for points in ["1", "112", "11"] {
        receive(&mut tab, &after(points), AfterReceipt::Open);
    }
    assert_eq!(tab.model.game(), Some(&after("112")));
    assert!(tab.model.open_matches().warning().is_some());

    disk.fail(None);
    tab.wait(2000);
    assert_eq!(stored(&disk), [after("112")]);
}

#[test]
fn a_cycle_is_read_in_any_order_from_a_first_code_that_a_camera_app_opened() {
    let ((_, mut dying), (_, mut spare)) = (device(), device());
    receive(&mut dying, &played_out(), AfterReceipt::Open);
    dying.run(ExchangeCommand::PassShown.into());
    let parcel = dying.model.exchange().handover().popup().content().unwrap();
    let pictures = parcel.links.clone().unwrap().pictures;

    spare.enter(&pictures[1]);
    for picture in pictures[1..].iter().rev() {
        spare.run(ReceiverCommand::Text(format!("{SITE}{picture}")).into());
    }
    let reading = spare.model.exchange().receiver().popup().content().unwrap();
    assert_eq!(reading.parts.progress()[..3], [false, true, true]);
    for text in ["WIFI:S:Club;;", &pictures[0]] {
        spare.run(ReceiverCommand::Text(text.into()).into());
    }
    assert_eq!(offered(&spare).unwrap().game, played_out());

    dying.run(HandoverCommand::SaveFile.into());
    assert_eq!(dying.files[0].name, "Simple-2-Juliette-Fontaine-Inès-Chevalier.json");
    assert_eq!(read(&dying.files[0].text), Ok(played_out()));
}

#[test]
fn a_link_reads_however_it_is_pasted() {
    let link = format!("{SITE}{}", link_of(&singles()));
    let lines: Vec<_> = link.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    let encoded: String = form_urlencoded::byte_serialize(link.as_bytes()).collect();
    for text in [
        format!("\u{feff} {link}\r\n"),
        format!("Voici le match : <{link}>.\nMerci"),
        format!("{link} merci"),
        format!("> {}", lines.join("\r\n> ")),
        lines.join("\u{200b}"),
        format!("[{}…]({link})", lines[0]),
        format!("https://example.com/redirect?url={encoded}&source=mail"),
        format!("« {} »", link.split_once('=').unwrap().1),
    ] {
        assert_eq!(read(&text), Ok(singles()), "{text}");
    }
    for (text, refusal) in [
        (SITE.to_owned(), PassError::Foreign.into()),
        (lines[0].to_string(), PassError::Damaged.into()),
        (format!("{link} {}", link_of(&after("1"))), Refusal::SeveralLinks),
        (record::export(&[&singles(), &after("1")]).concat(), Refusal::NotOneMatch(2)),
        ("x".repeat(1_000_001), PassError::TooLarge.into()),
    ] {
        assert_eq!(read(&text), Err(refusal), "{text:.80}");
    }
}

#[test]
fn a_damaged_link_is_explained_beside_the_scanner() {
    let (disk, mut tab) = device();
    tab.enter(&link_of(&singles())[..100]);
    let reading = tab.model.exchange().receiver().popup().content().unwrap();
    assert!(reading.refusal.unwrap().text(Lang::En).contains("cut short"));
    assert_eq!((tab.address.as_str(), stored(&disk)), ("#/tennis", vec![]));
}

#[test]
fn only_the_result_of_a_match_from_a_desk_shows_a_code() {
    let alone = umpired("SET1-S:6", false, "AAAAAA");
    let shows =
        [played_out(), after("1"), alone].map(|game| Exchange::result_pictures(Some(&game)));
    assert_eq!(shows, [Some(Links::of(&played_out()).unwrap().pictures), None, None]);
}

#[test]
fn a_slip_whose_rules_alone_have_changed_replaces_the_one_that_was_not_played() {
    let setup = Setup { format: "SET1-S:6".parse().unwrap(), ..singles().setup().clone() };
    let mut shorter = Match::new(setup).unwrap();
    shorter.revise_like(&singles());
    let (disk, mut tab) = device();
    for slip in [singles(), shorter.clone()] {
        receive(&mut tab, &slip, AfterReceipt::Open);
    }
    assert_eq!(stored(&disk), [shorter]);
}
