//! The 입출력 예 table of a Programmers problem: its types, and its rows as cases.

mod cells;
pub mod value;

use crate::problem::new_cases::{self, Label, Saved, StoredCases};
use crate::run::shutdown;
use crate::text::comparison::Layout;
use crate::text::encoding::plain;
use crate::workspace::cases_folder;
use crate::Result;
use cells::cells_of;
use value::{is_enclosed, Type, Value};

/// Those that `r#` cannot rescue, and those that would be read as patterns.
const UNUSABLE: &str = "self Self super crate _ None Some Ok Err";
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn for gen if \
    impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof unsafe \
    unsized use virtual where while yield";

/// The last column is the result.
#[derive(Debug)]
pub struct Table {
    titles: Vec<String>,
    types: Vec<Type>,
    rows: Vec<Vec<Value>>,
    pub notices: Vec<String>,
}

impl Table {
    pub const TITLE: &'static str = "the 입출력 예 table";

    /// `known` holds the columns' Rust types, if a solution has fixed them already.
    pub fn from_paste(bytes: Vec<u8>, known: &[&str]) -> Result<Table> {
        let text = String::from_utf8(plain(bytes)?).map_err(|_| "the table is not UTF-8 text")?;
        Ok(Table::parse(&text, known)?)
    }

    fn parse(text: &str, known: &[&str]) -> Result<Table, String> {
        let lines = cells_of(text);
        let (titles, rows) = lines
            .split_first()
            .ok_or("found no table: its cells must be separated by tabs, or by | as in Markdown")?;
        let columns = titles.len();
        let is_title = |cell: &String| is_text(cell) && !is_enclosed(cell);
        if rows.is_empty() || columns < 2 || !titles.iter().all(is_title) {
            let needed = "a row of titles, with the result's last, and a row for each case";
            return Err(format!("the table needs {needed}"));
        } else if !known.is_empty() && known.len() != columns {
            let needed = format!("solution() and its result make {}", known.len());
            return Err(format!("the table has {columns} columns, but {needed}"));
        }
        if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.len() != columns) {
            let place = format!("row {number}, column {}", row.len().min(columns) + 1);
            return Err(format!(
                "{place}: the row has {} cells, and the titles {columns}",
                row.len()
            ));
        }
        let mut table = Table {
            titles: titles.clone(),
            types: Vec::new(),
            rows: rows.iter().map(|_| Vec::new()).collect(),
            notices: Vec::new(),
        };
        for column in 0..titles.len() {
            let cells: Vec<&str> = rows.iter().map(|row| &*row[column]).collect();
            table.add_column(&cells, known.get(column) == Some(&"String"))?;
        }
        Ok(table)
    }

    fn add_column(&mut self, cells: &[&str], is_known_text: bool) -> Result<(), String> {
        let column = self.types.len();
        let holds_text = is_known_text || cells.iter().any(|cell| is_text(cell));
        let mut common = Type::Unknown;
        for (row, cell) in cells.iter().enumerate() {
            let place = format!("row {}, column {} ({})", row + 1, column + 1, self.titles[column]);
            let about = |what: &str| format!("{place}: {cell:.40} {what}");
            let value = if holds_text && !is_enclosed(cell) && !cell.is_empty() {
                if !is_text(cell) {
                    self.notices.push(about("is taken as a string, like its column"));
                }
                Value::Text(cell.to_string())
            } else {
                Value::parse(cell).map_err(about)?
            };
            let misfit = match Type::Unknown.with(&value) {
                None => "mixes values of different types".to_string(),
                Some(own) => {
                    format!("is {}, but the rows above are {}", own.in_rust(), common.in_rust())
                }
            };
            common = common.with(&value).ok_or_else(|| about(&misfit))?;
            self.rows[row].push(value);
        }
        self.types.push(common);
        Ok(())
    }

    pub fn arguments(&self) -> usize {
        self.types.len() - 1
    }

    pub fn has_real_result(&self) -> bool {
        self.types[self.arguments()].has_reals()
    }

    /// Titles become names that compile, so nothing pasted can act as code.
    pub fn signature(&self) -> String {
        let mut names: Vec<String> = Vec::new();
        for title in &self.titles[..self.arguments()] {
            let words = title.split(|c: char| {
                !c.is_ascii_alphanumeric() && !('가'..='힣').contains(&c) && c != '_'
            });
            let mut name = words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join("_");
            if name.is_empty() || name.starts_with(|c: char| c.is_ascii_digit()) {
                name.insert_str(0, "value");
            }
            while names.contains(&name) || UNUSABLE.split(' ').any(|word| word == name) {
                name.push('_');
            }
            names.push(name);
        }
        let is_snake_case = |name: &String| {
            !name.contains(char::is_uppercase) && !name.trim_matches('_').contains("__")
        };
        let allowance =
            if names.iter().all(is_snake_case) { "" } else { "#[allow(non_snake_case)]\n" };
        let parameter = |(name, kind): (&String, &Type)| {
            let raw = if KEYWORDS.split(' ').any(|word| word == name) { "r#" } else { "" };
            format!("{raw}{name}: {}", kind.in_rust())
        };
        let parameters: Vec<String> = names.iter().zip(&self.types).map(parameter).collect();
        let result = self.types[self.arguments()].in_rust();
        format!("{allowance}fn solution({}) -> {result}", parameters.join(", "))
    }

    /// Each row's input, an argument a line, and its answer for a solution with that layout.
    pub fn cases(&self, layout: Layout) -> Vec<[String; 2]> {
        let case = |row: &Vec<Value>| {
            let (arguments, result) = row.split_at(self.arguments());
            let answer = match layout {
                Layout::Values => result[0].as_result(self.has_real_result()),
                _ => result[0].as_words(),
            };
            [arguments.iter().map(|value| value.as_argument() + "\n").collect(), answer + "\n"]
        };
        self.rows.iter().map(case).collect()
    }

    /// Saves the rows that are not cases yet, and tells `say` about each row.
    pub fn save_rows(&self, name: &str, layout: Layout, say: &dyn Fn(&str)) -> Result<()> {
        let _hold = shutdown::hold();
        let stored = StoredCases::of(name);
        let mut free_number = new_cases::next_number(name, "");
        for (row, [input, answer]) in (1..).zip(self.cases(layout)) {
            match stored.save_if_new(
                Label::Numbered("", free_number),
                input.as_bytes(),
                answer.as_bytes(),
            )? {
                Saved::Already(case) => {
                    say(&format!("Row {row} is {} already.", case.inputs[0].display()))
                }
                Saved::New(label) => {
                    free_number += 1;
                    say(&format!("Saved {}/{label}.in and .out.", cases_folder(name)));
                }
            }
        }
        Ok(())
    }
}

fn is_text(cell: &str) -> bool {
    matches!(Value::parse(cell), Ok(Value::Text(_)))
}

/// The names and types of `fn solution`'s arguments and result. None if there is no such function.
pub fn solution_signature(source: &str) -> Vec<(&str, &str)> {
    let signature = source
        .split_once("fn solution(")
        .and_then(|(_, rest)| rest.split_once('{')?.0.rsplit_once("->"));
    let Some((parameters, result)) = signature else {
        return Vec::new();
    };
    let arguments = parameters.split([',', ')']).filter_map(|parameter| parameter.split_once(": "));
    arguments.chain([("result", result)]).map(|(name, kind)| (name.trim(), kind.trim())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_browser_and_markdown_give_the_same_table() {
        for text in [
            "s\tn\tresult\n\"a|b\"\t[1,2]\t150,000\n",
            "\ns\tn\tresult\n\"a|b\"\t[1, 2]\t150000",
            "입출력 예\n s \tn \tresult\n\"a|b\" \t[ 1,\u{a0}2 ] \t150000\n\n",
            "| s | n | result |\n|---|:-:|---|\n| \"a|b\" | `[1, 2]` | 150000 |",
            "```\rs\tn\tresult\r\"a|b\"\t[1,2]\t150000\r```",
            "s | n | return\n--- | --- | ---\na\\|b | [1, 2] | 150000",
        ] {
            let table = Table::parse(text, &[]).unwrap();
            assert_eq!(table.signature(), "fn solution(s: String, n: Vec<i64>) -> i64");
            assert_eq!(table.cases(Layout::Values), [["\"a|b\"\n[1, 2]\n", "150000\n"]]);
        }
    }

    #[test]
    fn a_type_comes_from_all_rows() {
        for (cells, expected) in [
            ("1\n2.5", "f64"),
            ("[]\n[[]]\n[[true], []]", "Vec<Vec<bool>>"),
            ("[]", "Vec<i64>"),
            ("[1]\n[1e-3]", "Vec<f64>"),
            ("\"1\"\n23", "String"),
            ("007", "String"),
            ("1,2", "String"),
            ("[a, 'b']", "Vec<String>"),
        ] {
            let rows: String = cells.lines().map(|cell| format!("0\t{cell}\n")).collect();
            let table = Table::parse(&format!("a\tb\n{rows}"), &[]).unwrap();
            assert_eq!(table.types[1].in_rust(), expected, "{cells}");
        }
    }

    #[test]
    fn a_bad_cell_is_named_by_row_and_column() {
        for (row, error) in [
            ("1", "row 2, column 2: the row has 1 cells"),
            ("1\t[2]\t3", "row 2, column 3: the row has 3 cells"),
            ("[1]\t[2]", "row 2, column 1 (a): [1] is Vec<i64>, but the rows above are i64"),
            ("true\t[2]", "row 2, column 1"),
            ("\t[2]", "row 2, column 1 (a):  has an empty value"),
            ("9223372036854775808\t[2]", "too large"),
            ("1\t[2, \"x\"]", "row 2, column 2 (b): [2, \"x\"] mixes"),
            ("1\t[2", "closing bracket"),
            ("1\t[2 3]", "comma"),
            ("1\t[2],[3]", "goes on"),
            ("1\t[\"x]", "closing quote"),
        ] {
            let message = Table::parse(&format!("a\tb\n1\t[2]\n{row}"), &[]).unwrap_err();
            assert!(message.contains(error), "{message}");
        }
        for text in ["", "a b\n1 2", "a\tb", "1\t2\n3\t4"] {
            assert!(Table::parse(text, &[]).is_err(), "{text}");
        }
    }
}
