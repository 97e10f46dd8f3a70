//! Splits a pasted table into cells, as a browser or Markdown gives it.

/// Lines above the table, such as its heading, are passed over.
pub fn cells_of(text: &str) -> Vec<Vec<String>> {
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
    let mut cells = Vec::new();
    let mut cell = String::new();
    let mut in_quotes = false;
    for c in line.strip_prefix('|').unwrap_or(line).chars() {
        let is_escaped = (cell.len() - cell.trim_end_matches('\\').len()) % 2 == 1;
        in_quotes ^= c == '"' && !is_escaped;
        match c {
            '|' if is_escaped => cell.replace_range(cell.len() - 1.., "|"),
            '|' if !in_quotes => cells.push(std::mem::take(&mut cell)),
            _ => cell.push(c),
        }
    }
    if !cell.is_empty() {
        cells.push(cell);
    }
    let unquoted = |cell: &str| {
        let inside = cell.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
        inside.unwrap_or(cell).to_string()
    };
    cells.iter().map(|cell| unquoted(cell.trim())).collect()
}
