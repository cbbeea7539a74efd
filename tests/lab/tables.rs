use statefold::format::{read_sample, typed_automaton};
use statefold::lab::experiments::{Experiments, LabCell, LabOptions, LabTable, csv};
use statefold::ufsa::learn::learn;

fn lab(table: &str, repeats: usize, stronger: bool) -> Experiments {
    let options = LabOptions { tables: vec![table.into()], seed: 7, repeats, stronger };
    let mut lab = Experiments::new(&options).unwrap();
    lab.advance(&mut || true);
    lab
}

fn table(name: &str, repeats: usize, stronger: bool) -> LabTable {
    lab(name, repeats, stronger).tables().remove(0)
}

fn mean(cell: LabCell) -> f64 {
    cell.ours.unwrap().mean
}

/// The cells of some columns in which ours is not the printed figure.
fn differences(table: &LabTable, columns: &[usize]) -> Vec<(String, usize, f64)> {
    let cells =
        table.rows.iter().flat_map(|row| columns.iter().map(move |&at| (row, at, row.cells[at])));
    let differing =
        cells.filter(|(_, _, cell)| cell.printed.is_some_and(|printed| printed != mean(*cell)));
    differing.map(|(row, at, cell)| (row.name.clone(), at, mean(cell))).collect()
}

#[test]
fn the_chapters_methods_are_within_their_ranges() {
    // The average rate and the share identified: mean and deviation of an independent program.
    let ranges = [
        [(94.8, 1.0), (74.2, 2.7)],
        [(90.2, 1.0), (38.7, 2.4)],
        [(90.4, 0.9), (39.0, 2.2)],
        [(70.8, 1.3), (10.0, 1.9)],
    ];
    for (row, ranges) in table("5.5", 6, false).rows.iter().zip(ranges) {
        for (&cell, (expected, deviation)) in row.cells[3..].iter().zip(ranges) {
            assert!((mean(cell) - expected).abs() < 1.5 * deviation, "{}: {cell:?}", row.name);
        }
    }
}

#[test]
fn the_shortest_description_beats_the_chapter() {
    let table = table("5.5", 2, true);
    let mdl = table.rows.last().unwrap();
    assert!(
        mdl.name == "MDL" && mean(mdl.cells[3]) >= 99.0 && mean(mdl.cells[4]) >= 90.0,
        "{mdl:?}"
    );
}

#[test]
fn the_shortest_description_is_no_worse_than_rpni_on_random_targets() {
    let table = table("beyond", 1, true);
    let cells = |name: &str| &table.rows.iter().find(|row| row.name == name).unwrap().cells;
    assert!((0..2).all(|at| mean(cells("MDL")[at]) >= mean(cells("RPNI")[at])));
}

#[test]
fn table_5_6_differs_in_one_cell() {
    assert_eq!(differences(&table("5.6", 1, false), &[0, 1, 2, 3, 4]), [("L14".into(), 0, 3.0)]);
}

#[test]
fn table_5_7_has_the_printed_sizes_except_for_l2() {
    assert_eq!(
        differences(&table("5.7", 1, false), &[3, 8]),
        [("L2".into(), 3, 6.0), ("L2".into(), 8, 4.0)]
    );
}

#[test]
fn a_cells_runs_give_its_figure() {
    let lab = lab("5.4", 2, false);
    let cell = lab.tables()[0].rows[3].cells[4];
    let identified = (0..cell.runs).filter(|&run| {
        let run = lab.run(0, 3, 4, run).unwrap();
        assert_eq!(run.language.as_deref(), Some("L4"));
        let machine = learn(&read_sample(&run.sample).unwrap(), &run.options.options()).unwrap();
        machine == typed_automaton::read(&run.target).unwrap()
    });
    assert_eq!((cell.runs, 5.0 * identified.count() as f64), (20, mean(cell)));
    assert_eq!(lab.run(0, 3, 4, 20).unwrap_err().to_string(), "The run must be from 0 to 19.");
}

#[test]
fn slices_change_nothing() {
    let options = LabOptions { tables: vec!["5.7".into()], seed: 7, repeats: 2, stronger: false };
    let mut sliced = Experiments::new(&options).unwrap();
    assert!(csv(&sliced.tables()).contains("\n5.7,L1,Shortlex,States,,,2.0\n"));
    while !sliced.advance(&mut || false) {
        assert!(sliced.progress() < 1.0);
    }
    assert_eq!(sliced.tables(), [table("5.7", 2, false)]);
}
