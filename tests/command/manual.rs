//! The manual's `console` blocks, run as they are written.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{BINARY, output, scratch};

/// Each command, with the output that is shown under it.
fn examples(page: &str) -> Vec<(&str, String)> {
    let mut examples: Vec<(&str, String)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).flat_map(|rest| rest.split("```").next());
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, String::new())),
            None => examples.last_mut().unwrap().1 += &format!("{line}\n"),
        }
    }
    examples
}

/// A `cat` of a file that no command has made shows what the reader is to save there.
fn follow(name: &str) {
    let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap();
    let folder = scratch("manual").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let programs = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let examples = examples(&page);
    assert!(!examples.is_empty());
    for (command, shown) in examples {
        let file = command.strip_prefix("cat ").filter(|name| !name.contains(' '));
        if let Some(file) = file.map(|name| folder.join(name)).filter(|file| !file.exists()) {
            fs::write(file, &shown).unwrap();
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &path);
        let printed = shell.current_dir(&folder).output().unwrap().stdout;
        assert_eq!(String::from_utf8(printed).unwrap(), shown, "{name}: {command}");
    }
}

#[test]
fn the_recipes() {
    follow("docs/recipes.md");
}

#[test]
fn the_readme_has_the_pictures_that_draw_makes() {
    for (name, board) in [("sliding", "867254301"), ("ring", "GWGGWW/BBBBBW/GBBBGW/WGGGWW")] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/{name}.svg"));
        assert_eq!(fs::read_to_string(path).unwrap(), output(&format!("draw {board}"), ""));
    }
}

#[test]
fn the_other_pages() {
    for page in [
        "README.md",
        "docs/commands.md",
        "docs/input.md",
        "docs/judges.md",
        "docs/records.md",
        "docs/tables.md",
    ] {
        follow(page);
    }
}
