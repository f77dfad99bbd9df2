//! Prints a line for each public item in a file of rustdoc's JSON.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args().nth(1).ok_or("give the JSON file")?;
    print!("{}", public_api::Builder::from_rustdoc_json(file).omit_blanket_impls(true).build()?);
    Ok(())
}
