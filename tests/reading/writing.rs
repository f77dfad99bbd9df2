//! Writing a table as Python and spreadsheets do.

use std::io::Read;

use serde_json::{Value, json};

use crate::random::SplitMix64;

pub struct Table {
    pub names: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    /// `above` is whatever stands before the header, which is left out if that is `None`.
    pub fn csv(&self, above: Option<&str>, chance: &mut SplitMix64) -> String {
        let (delimiter, quotes_all) = (chance.pick(&[",", ",", ";", "\t"]), chance.below(5) == 0);
        let line_end = chance.pick(&["\n", "\r\n"]);
        let cell = |value: &Value| {
            let text = match value {
                Value::Null => String::new(),
                Value::String(text) => text.clone(),
                Value::Number(n) if delimiter == ";" => n.to_string().replace('.', ","),
                other => other.to_string().replace(',', ", "),
            };
            let is_alone = text.is_empty() && self.names.len() == 1;
            match quotes_all || is_alone || text.contains(['"', '\n']) || text.contains(delimiter) {
                true => format!("\"{}\"", text.replace('"', "\"\"")),
                false => text,
            }
        };
        let header = above.map(|_| Vec::from_iter(self.names.iter().map(|name| json!(name))));
        let rows = header.iter().chain(&self.rows);
        let lines = rows.map(|row| Vec::from_iter(row.iter().map(cell)).join(delimiter) + line_end);
        let padding = delimiter.repeat(chance.pick(&[0, self.names.len() - 1]));
        let title = above.filter(|title| !title.is_empty());
        let title = title.map(|title| format!("{}{padding}{line_end}", cell(&json!(title))));
        title.into_iter().chain(lines).collect()
    }

    pub fn json(&self, chance: &mut SplitMix64) -> String {
        let [colon, comma] = chance.pick(&[[":", ","], [": ", ", "], [": ", ",\n    "]]);
        let object = |row: &Vec<Value>| {
            let pair = |(name, value)| format!("{}{colon}{value}", json!(name));
            format!("{{{}}}", Vec::from_iter(self.names.iter().zip(row).map(pair)).join(comma))
        };
        let objects = Vec::from_iter(self.rows.iter().map(object));
        let keyed = objects.iter().zip(1..).map(|(object, n)| format!("\"k{n}\"{colon}{object}"));
        match chance.below(4) {
            0 => format!("[{}]", objects.join(comma)),
            1 => format!("{{{}}}", Vec::from_iter(keyed).join(comma)),
            _ => objects.join("\n") + "\n",
        }
    }
}

pub fn encoded(text: &str, chance: &mut SplitMix64) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match chance.below(6) {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into(),
    }
}

/// Ends each read at any byte.
pub struct Pieces<'a>(pub &'a [u8], pub SplitMix64);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = (1 + self.1.below(self.0.len() / 8 + 1)).min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// A pipe whose writer pauses after each line.
struct LineByLine<'a> {
    rest: &'a [u8],
    is_at_line_end: bool,
}

pub fn line_by_line(text: &str) -> impl Read {
    // The decoder's look for a byte order mark takes no pause.
    let (mark, rest) = text.as_bytes().split_at(text.len().min(3));
    mark.chain(LineByLine { rest, is_at_line_end: false })
}

impl Read for LineByLine<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if std::mem::take(&mut self.is_at_line_end) {
            return Err(std::io::ErrorKind::WouldBlock.into());
        }
        let line =
            self.rest.iter().position(|&byte| byte == b'\n').map_or(usize::MAX, |end| end + 1);
        self.is_at_line_end = line <= buffer.len();
        let most = line.min(buffer.len());
        self.rest.read(&mut buffer[..most])
    }
}
