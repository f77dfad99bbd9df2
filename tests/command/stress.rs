use crate::{BINARY, Ran, finish, piped, refused};

/// A case at each distance, and an unsolvable one.
const ONE_EACH: &[&str] = &["--cases", "33"];

/// The solver is a shell script, in which `right` is a correct solver.
fn stress(judge: &str, flags: &[&str], script: &str) -> Ran {
    let script = format!("right() {{ \"$0\" judge {judge}; }}; {script}");
    finish(piped(&["stress", judge]).args(flags).args(["--", "sh", "-c", &script, BINARY]), "")
}

#[track_caller]
pub fn assert_fault(ran: &Ran, parts: &[&str]) {
    assert!(ran.code == 1 && parts.iter().all(|part| ran.out.contains(part)), "{ran:?}");
}

#[test]
fn a_right_solver_passes_for_every_judge() {
    for (judge, covered) in [
        ("boj1525", "0 to 31, 1 unsolvable"),
        ("alds1-13b", "0 to 31, seed"),
        ("hdu3278", "0 to 9, seed"),
        ("hdu1043", "0 to 31, 1 unsolvable"),
        ("poj1077", "0 to 31, 1 unsolvable"),
        ("hdu3567", "0 to 31, seed"),
        ("luogu1379", "0 to 30, seed"),
        ("uva652", "0 to 31, 1 unsolvable"),
    ] {
        let ran = stress(judge, ONE_EACH, "right | sed 's/$/ /'");
        assert!(
            ran.code == 0 && ran.out.contains("33 cases") && ran.out.contains(covered),
            "{ran:?}"
        );
    }
    assert!(
        stress("boj1525", &["--cases", "3", "--json"], "right")
            .out
            .starts_with(r#"{"ok":true,"cases":3"#)
    );
}

#[test]
fn a_right_solver_passes_for_the_15_puzzle() {
    for (judge, covered) in [("alds1-13c", "0 to 45, seed"), ("uva10181", "1 unsolvable")] {
        let ran = stress(judge, &["--cases", "7"], "right");
        assert!(ran.code == 0 && ran.out.contains(covered), "{ran:?}");
    }
}

#[test]
fn each_judge_has_its_own_rules_for_paths() {
    let few = &["--cases", "6"];
    let detour = |pairs| format!("right | sed '/^[UDLR]\\{{36\\}}$/s/$/{}/'", "UD".repeat(pairs));
    assert_eq!(stress("uva10181", few, &detour(7)).code, 0);
    assert_fault(&stress("uva10181", few, &detour(8)), &["52 moves, but the most is 50"]);
    assert_fault(&stress("uva10181", few, "right | tr UDLR udlr"), &["letters U, D, L and R"]);
    assert_fault(&stress("uva10181", few, "right | sed 's/^This.*/unsolvable/'"), &["no solution"]);
    assert_eq!(stress("uva652", &[], "right | sed '/^[udlr]\\{20\\}$/s/$/ud/'").code, 0);
    assert_fault(&stress("uva652", &[], "right | grep . || true"), &["together", "expected \"\""]);
}

#[test]
fn hdu1043_and_poj1077_get_the_spaces_of_their_sample() {
    for judge in ["hdu1043", "poj1077"] {
        assert_fault(&stress(judge, &[], "false"), &["\n 1  2  3  4  5  6  7  8  x \n"]);
    }
}

#[test]
fn keep_going_scores_every_case() {
    let flags = ["--cases", "33", "--keep-going"];
    let wrong = "right | sed 's/^3[01]$/0/'";
    let parts = ["input (distance 30)", "\n        31       1       0 ", "score: 31 of 33 cases"];
    assert_fault(&stress("boj1525", &flags, wrong), &parts);

    let json = |judge, script| {
        let ran = stress(judge, &["--cases", "33", "--keep-going", "--json"], script);
        (ran.code, serde_json::from_str::<serde_json::Value>(&ran.out).unwrap())
    };
    let (code, record) = json("boj1525", wrong);
    assert!(code == 1 && record["ok"] == false && record["fault"] == "wrong answer");
    assert!(record["cases"] == 33 && record["passed"] == 31, "{record}");
    let last = &record["distances"][32];
    assert!(last["distance"].is_null() && last["passed"] == 1, "{last}");
    assert!(last["most_seconds"].as_f64().unwrap() > 0.0);

    let (code, record) = json("hdu1043", "right");
    assert!(code == 0 && record["ok"] == true && record["passed"] == 33, "{record}");
    // Only the first batch has a single case.
    assert_eq!(json("hdu1043", "head -n 1 | right").1["passed"], 1);
}

#[test]
fn each_rare_fault_is_found_at_its_easiest_input() {
    let solved = "1 2 3\n4 5 6\n7 8 0\n\nexpected:\n0\n\nactual:\n-1\n";
    assert_fault(
        &stress("boj1525", ONE_EACH, "right | sed 's/^0$/-1/'"),
        &["wrong answer", solved],
    );
    assert_fault(&stress("boj1525", ONE_EACH, "right | sed 's/31/-1/'"), &["distance 31"]);
    assert_fault(&stress("boj1525", ONE_EACH, "right | sed 's/-1/0/'"), &["no solution"]);
    assert_fault(&stress("luogu1379", ONE_EACH, "right | sed 's/^2[5-9]/24/'"), &["distance 25"]);
    assert_fault(
        &stress("hdu3278", ONE_EACH, "right | sed 's/: 9/: 8/'"),
        &["distance 9):\n1\n", "Case 1: 8"],
    );
    assert_fault(&stress("hdu1043", ONE_EACH, "right | sed 's/unsolvable//'"), &["missing"]);
    assert_fault(
        &stress("hdu1043", ONE_EACH, "right | tr ud du"),
        &["distance 1", "tile notation"],
    );
    assert_fault(&stress("hdu3567", &[], "right | sed '/^.\\{30\\}$/y/lr/rl/'"), &["distance 30"]);
    assert_fault(&stress("alds1-13b", ONE_EACH, "right; echo done"), &["extra line"]);
    assert_fault(&stress("alds1-13b", ONE_EACH, "printf ' '; right"), &["got \" 0\""]);
}

#[test]
fn a_fault_between_cases_keeps_the_cases_that_it_takes() {
    assert_fault(
        &stress("hdu3278", &[], "right | sed 's/Case 3:/Case 1:/'"),
        &["together", "):\n3\n"],
    );
}

#[test]
fn any_valid_path_passes_unless_the_shortest_is_demanded() {
    let detour = "right | sed '/^[udlr]\\{20\\}$/s/$/ud/'";
    assert_eq!(stress("hdu1043", &[], detour).code, 0);
    assert_fault(&stress("hdu1043", &["--optimal"], detour), &["longer", "distance 20"]);
}

#[test]
fn crashes_and_endless_output_are_named() {
    let crash = "right | grep -v 17 || { echo overflow >&2; kill -SEGV $$; }";
    assert_fault(&stress("boj1525", &[], crash), &["crash", "SIGSEGV", "distance 17", "overflow"]);
    assert_fault(&stress("boj1525", &[], "right; exit 3"), &["crash"]);
    let endless = stress("hdu1043", &["--timeout", "60"], "yes");
    assert_fault(&endless, &["endless output"]);
    assert!(endless.out.len() < 1000);
    refused("stress boj1525 -- no-such-solver", "", "cannot run no-such-solver");
}

/// Each case takes less than the limit, though the batch of 32 takes more.
#[test]
fn the_limit_is_for_one_case() {
    let slow = "while read -r line; do sleep 0.1; echo \"$line\"; done | right";
    assert_eq!(stress("hdu1043", &["--timeout", "3", "--cases", "63"], slow).code, 0);
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::path::PathBuf;
    use std::process::{Child, Command, Stdio};
    use std::time::{Duration, Instant};

    use super::*;
    use crate::scratch;

    fn hanging_solver(name: &str) -> (PathBuf, String) {
        let (pids, part) = (scratch(name), scratch(&format!("{name}.part")));
        let _ = std::fs::remove_file(&pids);
        let script = format!(
            "{{ sleep 600 & echo $!; setsid sleep 600 & echo $!; echo $$; }} >{part:?}; mv {part:?} {pids:?}; wait"
        );
        (pids, script)
    }

    fn assert_all_gone(pids: &std::path::Path) {
        let pids = std::fs::read_to_string(pids).unwrap();
        assert_eq!(
            pids.lines().filter(|pid| !std::fs::exists(format!("/proc/{pid}")).unwrap()).count(),
            3
        );
    }

    fn signal(name: &str, pid: u32) {
        let kill = format!("kill -{name} {pid}");
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[track_caller]
    fn wait_until(is_done: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_done() {
            assert!(start.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// A right solver, which writes its process id to a file and waits until that is removed.
    fn waiting_solver(launcher: &str, name: &str, timeout: &str) -> (Child, PathBuf, u32) {
        let file = scratch(name);
        let _ = std::fs::remove_file(&file);
        let script =
            format!("echo $$ >{file:?}; while [ -e {file:?} ]; do sleep 0.02; done; echo 0");
        let mut command = Command::new(launcher);
        command.args([BINARY, "stress", "boj1525", "--cases", "1", "--timeout", timeout]);
        command.args(["--", "sh", "-c", &script]).stdin(Stdio::null()).stdout(Stdio::null());
        let child = command.spawn().unwrap();
        let solver = || std::fs::read_to_string(&file).ok()?.trim().parse().ok();
        wait_until(|| solver().is_some());
        let solver = solver().unwrap();
        (child, file, solver)
    }

    #[test]
    fn nohup_outlives_a_hangup() {
        let (mut child, file, _) = waiting_solver("nohup", "nohup", "60");
        signal("HUP", child.id());
        std::fs::remove_file(file).unwrap();
        assert!(child.wait().unwrap().success());
    }

    #[test]
    fn ctrl_z_suspends_the_solver_and_its_clock() {
        let (mut child, file, solver) = waiting_solver("env", "suspend", "3");
        // A shell that is stopped while it starts a child waits in state D.
        let is_stopped = |pid| {
            let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
            status.contains("State:\tT") || status.contains("State:\tD")
        };
        signal("TSTP", child.id());
        wait_until(|| is_stopped(solver) && is_stopped(child.id()));
        std::fs::remove_file(file).unwrap();
        std::thread::sleep(Duration::from_millis(3100));
        assert!(is_stopped(solver));
        signal("CONT", child.id());
        assert!(child.wait().unwrap().success());
    }

    #[test]
    fn a_signal_leaves_no_file() {
        let named = scratch("named");
        let _ = std::fs::remove_file(&named);
        let script = format!("echo {{file}} >{named:?}; sleep 600");
        let mut command =
            piped(&["stress", "custom", "--timeout", "60", "--", "sh", "-c", &script]);
        let mut child = command.spawn().unwrap();
        let file = || PathBuf::from(std::fs::read_to_string(&named).unwrap_or_default().trim());
        wait_until(|| file().exists());
        signal("TERM", child.id());
        child.wait().unwrap();
        assert!(!file().exists());
    }

    #[test]
    fn a_hang_leaves_no_process() {
        let (pids, script) = hanging_solver("hang");
        assert_fault(&stress("boj1525", &["--timeout", "2"], &script), &["timeout", "hangs"]);
        assert_all_gone(&pids);
    }

    #[test]
    fn a_signal_leaves_no_process() {
        let (pids, script) = hanging_solver("signal");
        let mut child = piped(&["stress", "boj1525", "--timeout", "60", "--", "sh", "-c", &script])
            .spawn()
            .unwrap();
        wait_until(|| pids.exists());
        signal("TERM", child.id());
        assert_eq!(std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap()), Some(15));
        assert_all_gone(&pids);
    }
}
