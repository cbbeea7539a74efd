//! Runs the lab's experiments and prints their tables as Markdown.
//!
//! `cargo run --release --example experiments -- [--seed N] [--repeats N] [--csv] [TABLE...]`

use statefold::lab::experiments::{Experiments, LabCell, LabOptions, LabTable, TABLES, csv};
use std::error::Error;
use std::process::ExitCode;

fn cell(cell: &LabCell) -> String {
    let ours = cell.ours.map_or("none".into(), |ours| match ours.deviation {
        Some(deviation) => format!("{:.1} ± {deviation:.1}", ours.mean),
        None => format!("{:.1}", ours.mean),
    });
    cell.printed.map_or(ours.clone(), |printed| format!("{ours} ({printed:.1})"))
}

fn print(table: &LabTable) {
    println!("## Table {}. {}\n", table.name, table.title);
    let headings: Vec<_> = table.columns.iter().map(|headings| headings.join(": ")).collect();
    println!("| | {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len() + 1));
    for row in &table.rows {
        println!(
            "| {} | {} |",
            row.name,
            row.cells.iter().map(cell).collect::<Vec<_>>().join(" | ")
        );
    }
    println!(
        "\nOurs ± the standard deviation between repeats, then the printed figure in brackets."
    );
    println!("{}\n", table.notes.join("\n"));
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut options = LabOptions { tables: Vec::new(), repeats: 20, ..LabOptions::default() };
    let (mut arguments, mut as_csv) = (std::env::args().skip(1), false);
    while let Some(argument) = arguments.next() {
        let mut number = || {
            let number = arguments.next().and_then(|text| text.parse::<u32>().ok());
            number.ok_or(format!("{argument} needs a whole number."))
        };
        match argument.as_str() {
            "--seed" => options.seed = number()?,
            "--repeats" => options.repeats = number()? as usize,
            "--csv" => as_csv = true,
            _ if argument.starts_with('-') => {
                return Err("The arguments are [--seed N] [--repeats N] [--csv] [TABLE...].".into());
            }
            _ => options.tables.push(argument),
        }
    }
    if options.tables.is_empty() {
        options.tables = TABLES.map(String::from).to_vec();
    }
    let mut lab = Experiments::new(&options)?;
    lab.advance(&mut || true);
    if as_csv {
        print!("{}", csv(&lab.tables()));
    } else {
        lab.tables().iter().for_each(print);
    }
    Ok(())
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
