use std::{env, error::Error, fs::File};

use puzzlebase::{Setup, slide::Limits};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let table = Setup::new(None, Some("ssss/sabs/cde_"))?.make_table(&Limits::new())?;
    let file = File::create(env::var("OUT_DIR")? + "/picture.table")?;
    Ok(table.save(file, &Limits::new())?)
}
