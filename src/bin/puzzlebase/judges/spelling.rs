//! The ways in which a solver may want a board written.

use puzzlebase::Position;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Spelling {
    /// A row on each line, with spaces between the cells
    #[default]
    Grid,
    /// The same under a line with the size: 3, or 2 4 if it is not square
    SizedGrid,
    /// 867254301
    Digits,
    /// 8 6 7 2 5 4 3 0 1
    Spaces,
    /// 8,6,7,2,5,4,3,0,1
    Commas,
    /// [8, 6, 7, 2, 5, 4, 3, 0, 1]
    List,
    /// [[8, 6, 7], [2, 5, 4], [3, 0, 1]]
    Nested,
}

impl Spelling {
    /// The board, and a line end.
    pub fn write(self, board: &Position, blank: &str) -> String {
        let quote = if matches!(self, Self::List | Self::Nested) { "\"" } else { "" };
        let name = |(cell, label): (usize, String)| match label {
            _ if board.blank() == Some(cell) => blank.into(),
            _ if label.starts_with(char::is_alphabetic) => format!("{quote}{label}{quote}"),
            _ => label,
        };
        let cells = Vec::from_iter(board.labels().into_iter().enumerate().map(name));
        let (rows, columns) = (board.shape().rows(), board.shape().columns());
        let joined = |in_row: &str, between_rows: &str| {
            let rows: Vec<String> = cells.chunks(columns).map(|row| row.join(in_row)).collect();
            rows.join(between_rows)
        };
        let text = match self {
            Self::Grid => joined(" ", "\n"),
            Self::SizedGrid if rows == columns => format!("{rows}\n{}", joined(" ", "\n")),
            Self::SizedGrid => format!("{rows} {columns}\n{}", joined(" ", "\n")),
            Self::Digits => cells.concat(),
            Self::Spaces => cells.join(" "),
            Self::Commas => cells.join(","),
            Self::List => format!("[{}]", cells.join(", ")),
            Self::Nested => format!("[[{}]]", joined(", ", "], [")),
        };
        text + "\n"
    }
}
