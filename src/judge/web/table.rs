//! The 입출력 예 table of a Programmers problem, as a browser or Markdown gives it.

use super::value::{is_enclosed, Type, Value};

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
    /// `known` holds the columns' Rust types, if a solution has fixed them already.
    pub fn parse(text: &str, known: &[&str]) -> Result<Table, String> {
        let lines = cells_of(text);
        let [titles, rows @ ..] = &lines[..] else {
            return Err(
                "found no table: its cells must be separated by tabs, or by | as in Markdown"
                    .into(),
            );
        };
        if rows.is_empty()
            || titles.len() < 2
            || titles.iter().any(|title| {
                !matches!(Value::parse(title), Ok(Value::Text(_))) || is_enclosed(title)
            })
        {
            return Err(
                "the table needs a row of titles, with the result's last, and a row for each case"
                    .into(),
            );
        } else if !known.is_empty() && known.len() != titles.len() {
            return Err(format!(
                "the table has {} columns, but solution() and its result make {}",
                titles.len(),
                known.len()
            ));
        }
        if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.len() != titles.len()) {
            let (cells, columns) = (row.len(), titles.len());
            return Err(format!(
                "row {number}, column {}: the row has {cells} cells, and the titles {columns}",
                cells.min(columns) + 1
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
        let is_text = |cell: &&str| matches!(Value::parse(cell), Ok(Value::Text(_)));
        let (column, holds_text) = (self.types.len(), is_known_text || cells.iter().any(is_text));
        let mut common = Type::Unknown;
        for (row, cell) in cells.iter().enumerate() {
            let about = |what: &str| {
                format!(
                    "row {}, column {} ({}): {cell:.40} {what}",
                    row + 1,
                    column + 1,
                    self.titles[column]
                )
            };
            let value = if holds_text && !is_enclosed(cell) && !cell.is_empty() {
                self.notices.extend(
                    (!is_text(cell)).then(|| about("is taken as a string, like its column")),
                );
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
        format!(
            "{allowance}fn solution({}) -> {}",
            parameters.join(", "),
            self.types[self.arguments()].in_rust()
        )
    }

    /// Each row's input, an argument a line, and its answer.
    pub fn cases(&self, answers_in_words: bool) -> Vec<[String; 2]> {
        let case = |row: &Vec<Value>| {
            let (arguments, result) = (&row[..self.arguments()], &row[self.arguments()]);
            let answer = if answers_in_words {
                result.as_words()
            } else {
                result.as_result(self.has_real_result())
            };
            [arguments.iter().map(|value| value.as_argument() + "\n").collect(), answer + "\n"]
        };
        self.rows.iter().map(case).collect()
    }
}

/// The types of `fn solution`'s arguments and result. None if there is no such function.
pub fn solution_types(source: &str) -> Vec<&str> {
    let signature = source
        .split_once("fn solution(")
        .and_then(|(_, rest)| rest.split_once('{')?.0.rsplit_once("->"));
    let Some((parameters, result)) = signature else {
        return Vec::new();
    };
    let types = parameters.split(": ").skip(1).flat_map(|rest| rest.split([',', ')']).next());
    types.chain([result]).map(str::trim).collect()
}

/// Lines above the table, such as its heading, are passed over.
fn cells_of(text: &str) -> Vec<Vec<String>> {
    let is_rule = |line: &str| {
        line.contains('-')
            && line.contains('|')
            && line.trim_matches(|c| "|-: \t".contains(c)).is_empty()
    };
    let is_markdown = text.lines().any(is_rule) || (!text.contains('\t') && text.contains('|'));
    let is_filler = |line: &str| line.trim().is_empty() || line.starts_with("```") || is_rule(line);
    let lines = text.split(['\r', '\n']).filter(|line| !is_filler(line));
    let rows = lines.skip_while(|line| !line.trim().contains(if is_markdown { '|' } else { '\t' }));
    let tabbed =
        |line: &str| line.trim_end().split('\t').map(|cell| cell.trim().to_string()).collect();
    rows.map(|line| if is_markdown { markdown_cells(line) } else { tabbed(line) }).collect()
}

/// A bar inside quotes, or after a backslash, is text.
fn markdown_cells(line: &str) -> Vec<String> {
    let line = line.trim();
    let (mut cells, mut cell, mut in_quotes) = (Vec::new(), String::new(), false);
    for c in line.strip_prefix('|').unwrap_or(line).chars() {
        let is_escaped = (cell.len() - cell.trim_end_matches('\\').len()) % 2 == 1;
        in_quotes ^= c == '"' && !is_escaped;
        match c {
            '|' if is_escaped => cell.replace_range(cell.len() - 1.., "|"),
            '|' if !in_quotes => cells.push(std::mem::take(&mut cell)),
            _ => cell.push(c),
        }
    }
    cells.extend((!cell.is_empty()).then_some(cell));
    let unquoted = |cell: &str| {
        cell.strip_prefix('`')
            .and_then(|inside| inside.strip_suffix('`'))
            .unwrap_or(cell)
            .to_string()
    };
    cells.iter().map(|cell| unquoted(cell.trim())).collect()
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
            assert_eq!(table.cases(false), [["\"a|b\"\n[1, 2]\n", "150000\n"]]);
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
