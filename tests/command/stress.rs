use crate::{BINARY, Ran, finish, piped, refused, scratch};

/// The solver is a shell script, in which `right` is a correct solver.
fn stress(judge: &str, flags: &[&str], script: &str) -> Ran {
    let script = format!("right() {{ \"$0\" judge {judge}; }}; {script}");
    finish(piped(&["stress", judge]).args(flags).args(["--", "sh", "-c", &script, BINARY]), "")
}

#[track_caller]
fn assert_fault(ran: &Ran, parts: &[&str]) {
    assert!(ran.code == 1 && parts.iter().all(|part| ran.out.contains(part)), "{ran:?}");
}

#[test]
fn a_right_solver_passes_for_every_judge() {
    for (judge, covered) in [
        ("boj1525", "0 to 31, 7 unsolvable"),
        ("alds1-13b", "0 to 31, seed"),
        ("hdu3278", "0 to 9, seed"),
        ("hdu1043", "0 to 31, 7 unsolvable"),
        ("poj1077", "0 to 31, 7 unsolvable"),
        ("hdu3567", "0 to 31, seed"),
        ("luogu1379", "0 to 30, seed"),
    ] {
        let ran = stress(judge, &[], "right | sed 's/$/ /'");
        assert!(
            ran.code == 0 && ran.out.contains("200 cases") && ran.out.contains(covered),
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
fn each_rare_fault_is_found_at_its_easiest_input() {
    let solved = "1 2 3\n4 5 6\n7 8 0\n\nexpected:\n0\n\nactual:\n-1\n";
    assert_fault(&stress("boj1525", &[], "right | sed 's/^0$/-1/'"), &["wrong answer", solved]);
    assert_fault(&stress("boj1525", &[], "right | sed 's/31/-1/'"), &["distance 31"]);
    assert_fault(&stress("boj1525", &[], "right | sed 's/-1/0/'"), &["no solution"]);
    assert_fault(&stress("luogu1379", &[], "right | sed 's/^2[5-9]/24/'"), &["distance 25"]);
    assert_fault(
        &stress("hdu3278", &[], "right | sed 's/: 9/: 8/'"),
        &["distance 9):\n1\n", "Case 1: 8"],
    );
    assert_fault(&stress("hdu1043", &[], "right | sed 's/unsolvable//'"), &["missing"]);
    assert_fault(&stress("hdu1043", &[], "right | tr ud du"), &["distance 1", "tile notation"]);
    assert_fault(&stress("hdu3567", &[], "right | sed '/^.\\{30\\}$/y/lr/rl/'"), &["distance 30"]);
    assert_fault(&stress("alds1-13b", &[], "right; echo done"), &["extra line"]);
    assert_fault(&stress("alds1-13b", &[], "printf ' '; right"), &["got \" 0\""]);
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
    use super::*;

    fn hanging_solver(name: &str) -> (std::path::PathBuf, String) {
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
        while !pids.exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        std::process::Command::new("sh")
            .args(["-c", &format!("kill {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap()), Some(15));
        assert_all_gone(&pids);
    }
}
