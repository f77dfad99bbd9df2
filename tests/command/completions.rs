use crate::output;

#[test]
fn only_an_argument_that_may_be_a_file_offers_file_names() {
    let zsh = output("completions zsh", "");
    let flags = zsh.lines().filter(|line| line.trim_start_matches(['\'', '*']).starts_with('-'));
    assert_eq!(flags.filter(|line| line.contains(":_default")).collect::<Vec<_>>(), [""; 0]);
    assert!(zsh.contains(":NOTATION:(blank tile numbers)'"));
    assert!(zsh.lines().any(|line| line.contains("Boards or files") && line.contains(":_")));

    let bash = output("completions bash", "");
    let lines: Vec<&str> = bash.lines().map(str::trim).collect();
    for flag in ["--notation)", "--puzzle)", "--goal)", "--size)", "--seed)", "--timeout)", "-n)"] {
        let replies: Vec<_> = lines.windows(2).filter(|pair| pair[0] == flag).collect();
        assert!(!replies.is_empty() && replies.iter().all(|pair| !pair[1].contains("compgen -f")));
    }
}

#[test]
fn values_that_no_shell_offers_are_still_accepted() {
    let line = "solve --notation TILE --goal Snail --size 3X3 123840765";
    assert_eq!(output(line, ""), "R\n");
    assert_eq!(output("stats --puzzle RING", ""), output("stats --size ring", ""));
}

/// zsh parts the list into words as any shell does, so a stray quote makes more judges of it.
#[cfg(unix)]
#[test]
fn zsh_offers_only_judges_that_exist() {
    let zsh = output("completions zsh", "");
    let list = &zsh[zsh.find("((boj1525").unwrap() + "((".len()..];
    let list = list[..list.find("))'").unwrap()].replace('\n', " ");
    let script = format!("for word in {list}; do echo \"${{word%%:*}}\"; done");
    let names = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
    let judges =
        "boj1525 alds1-13b alds1-13c hdu3278 hdu1043 poj1077 hdu3567 luogu1379 uva652 uva10181 ";
    assert_eq!(String::from_utf8(names).unwrap().replace('\n', " "), judges);
}
