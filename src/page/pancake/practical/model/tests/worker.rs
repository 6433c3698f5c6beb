use super::*;

fn start_test() -> Desk {
    let mut desk = Desk::open();
    desk.run(Command::Edit(FUNCTIONS.into()));
    desk.tab.run(Command::Test);
    desk
}

#[test]
fn nothing_runs_without_a_press() {
    let mut desk = Desk::open();
    desk.tab.run(Command::Edit(FUNCTIONS.into()));
    desk.tab.run(pick(&[("mine.py", FUNCTIONS)]));
    desk.tab.wait(60_000);
    assert_eq!((desk.next_request(), desk.status()), (None, "Python is ready.".into()));
}

#[test]
fn a_part_that_hangs_is_ended_and_the_others_are_judged_in_a_new_worker() {
    let mut desk = start_test();
    desk.next_request();
    desk.tab.wait(2500);
    desk.settle();
    assert_eq!(desk.grades(), ["to mend", "passed", "passed", "error"]);
    assert_holds(&desk.status(), "took too long");
    assert_eq!(desk.workers_started, 2);
}

#[test]
fn a_test_ends_within_five_seconds_whatever_hangs() {
    let mut desk = start_test();
    for _ in 0..50 {
        desk.next_request();
        desk.tab.wait(100);
    }
    assert!(desk.status().ends_with("0 / 3"), "{}", desk.status());
}

#[test]
fn stop_ends_the_worker_and_keeps_the_program() {
    let mut desk = start_test();
    desk.next_request();
    assert_eq!(desk.status(), "Testing…");
    desk.run(Command::Stop);
    assert_eq!((desk.status(), desk.workers_started), ("Stopped.".into(), 2));
    desk.run(Command::Test);
    assert!(desk.status().ends_with("3 / 3"));
}

#[test]
fn the_answer_about_an_earlier_text_is_dropped() {
    let mut desk = start_test();
    let earlier = desk.next_request().unwrap();
    desk.tab.run(Command::Edit("x = 1".into()));
    desk.tab.run(Command::Test);
    desk.answer(&earlier);
    desk.settle();
    assert_eq!(desk.grades()[..3], ["not found"; 3]);
}

#[test]
fn a_forged_reply_passes_nothing() {
    let call = r#"{"returned": {"text": "*", "integer": -7}, "states": [[], null], "error": null}"#;
    let nonsense = format!(r#"{{"done": [{call}]}}"#);
    for forged in ["", "3 / 3", r#""passed""#, r#"{"done": []}"#, r#"{"done": true}"#, &nonsense] {
        let mut desk = start_test();
        while desk.next_request().is_some() {
            desk.hear(InterpreterEvent::Replied(forged.into()));
        }
        assert!(desk.status().ends_with("0 / 3"), "{forged}: {}", desk.status());
    }
}

#[test]
fn a_forged_trace_stays_within_bounds() {
    let mut desk = Desk::open();
    desk.tab.run(Command::Animate);
    desk.next_request();
    let long = "x".repeat(20_000);
    let value = serde_json::json!({"text": long, "integer": 99});
    let step = serde_json::json!({
        "line": 0, "function": long, "stack": [1], "returned": value, "printed": 1_000_000,
        "variables": vec![serde_json::json!({"name": "i", "value": value}); 50],
    });
    let trace = serde_json::json!({"steps": [step], "output": {"text": long, "is_cut": false}});
    desk.hear(InterpreterEvent::Replied(serde_json::json!({"done": trace}).to_string()));
    let results = desk.tab.model.bench().results();
    let film = results.film.as_ref().unwrap();
    assert_eq!(film.scene().unwrap().variables, [None; 3]);
    assert!(film.captions(Lang::En).concat().len() < 1500);
    assert_eq!(results.output(Lang::En).chars().count(), 10_001);
}

#[test]
fn a_worker_that_speaks_unasked_is_replaced() {
    let mut desk = Desk::open();
    desk.run(Command::Interpreter(InterpreterEvent::Replied("{}".into())));
    assert_eq!(desk.workers_started, 2);
}

#[test]
fn a_test_waits_for_the_download_and_a_failed_one_can_be_tried_again() {
    let tab = Tab::open(&Disk::default(), ADDRESS);
    let mut desk = Desk { tab, python: None, workers_started: 0 };
    desk.tab.view_effects.clear();
    desk.hear(InterpreterEvent::Downloading(0.5));
    desk.tab.run(Command::Test);
    desk.tab.wait(60_000);
    assert_eq!(desk.status(), "Downloading Python…");
    desk.hear(InterpreterEvent::Unreachable);
    assert_holds(&desk.status(), "It needs the network the first time.");
    desk.run(Command::Test);
    assert!(desk.status().ends_with("0 / 3"));
}
