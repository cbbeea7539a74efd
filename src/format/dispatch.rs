//! Sends a text to the reader of its format, and a value to the writer that was asked for.

use super::recognise::{recognise, unmistakable};
use super::{FileKind, Format, FormatError, ReadError, Recognised, Written};
use super::{abbadingo, att, dot, jflap, json, placement, table, text, tikz};
use super::{typed_automaton, typed_pairs, typed_sample, typed_transducer};
use crate::sdt::{Pairs, Transducer};
use crate::ufsa::Automaton;
use crate::word::{Reading, Sample};

fn wrong_kind(found: Recognised, wanted: FileKind) -> ReadError {
    match found.format {
        Format::Tikz => ReadError::across(&[], FormatError::Figure),
        _ => ReadError::across(&[], FormatError::WrongKind { found, wanted }),
    }
}

/// Lines can look like another kind by chance, so that is blamed only once reading has failed.
fn read<T>(
    source: &str,
    wanted: FileKind,
    reader: &dyn Fn(Format) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    text::check(source)?;
    // Recognising a structured file's kind would parse it a second time.
    let format = unmistakable(source).or_else(|| Some(recognise(source)?.format));
    let suits = |format: &Format| wanted.formats().contains(format) && *format != Format::Tikz;
    reader(format.filter(suits).unwrap_or(Format::Text)).map_err(|error| {
        let is_other = |found: &Recognised| found.kind != wanted || found.format == Format::Tikz;
        // Two columns without a header may be meant as either kind.
        let is_sure = |found: &Recognised| {
            !(matches!(found.format, Format::Csv | Format::Tsv) && suits(&found.format))
                || table::has_header(source)
        };
        let found = recognise(source).filter(is_other).filter(is_sure);
        found.map_or(error, |found| wrong_kind(found, wanted))
    })
}

/// Reads a sample: typed, Abbadingo, StaMinA, CSV, TSV or JSON.
pub fn read_sample(source: &str) -> Result<Sample, ReadError> {
    read(source, FileKind::Sample, &|format| match format {
        Format::Abbadingo => abbadingo::read(source),
        Format::Csv | Format::Tsv => table::read_sample(source),
        Format::Json => json::read_sample(source),
        _ => typed_sample::read(source),
    })
}

/// Reads pairs: typed, CSV, TSV or JSON.
pub fn read_pairs(source: &str) -> Result<Pairs, ReadError> {
    read_pairs_as(source, [None; 2])
}

/// Reads pairs, with these readings of inputs and outputs unless the text states others.
pub fn read_pairs_as(source: &str, readings: [Option<Reading>; 2]) -> Result<Pairs, ReadError> {
    read(source, FileKind::Pairs, &|format| match (format, recognise(source)) {
        (Format::Json, _) => json::read_pairs(source),
        // Any line with an arrow or a tab is a pair, so a machine's lines would pass.
        (_, Some(found @ Recognised { kind: FileKind::Automaton | FileKind::Transducer, .. })) => {
            Err(wrong_kind(found, FileKind::Pairs))
        }
        (Format::Csv | Format::Tsv, _) => {
            table::check_first_pair(source)?;
            let is_typed = format == Format::Tsv && !table::is_from_spreadsheet(source);
            (if is_typed { typed_pairs::read_as } else { table::read_pairs })(source, readings)
        }
        _ => typed_pairs::read_as(source, readings),
    })
}

/// Reads an automaton: typed, JSON, DOT, JFLAP or AT&T.
pub fn read_automaton(source: &str) -> Result<Automaton, ReadError> {
    read(source, FileKind::Automaton, &|format| match format {
        Format::Json => json::read_automaton(source),
        Format::Dot => dot::read_automaton(source),
        Format::Jflap => jflap::read_automaton(source),
        _ if att::fits(source) => att::read_automaton(source),
        _ => typed_automaton::read(source),
    })
}

/// Reads a transducer: typed, JSON, DOT, JFLAP's Mealy machine or AT&T.
pub fn read_transducer(source: &str) -> Result<Transducer, ReadError> {
    read(source, FileKind::Transducer, &|format| match format {
        Format::Json => json::read_transducer(source),
        Format::Dot => dot::read_transducer(source),
        Format::Jflap => jflap::read_transducer(source),
        _ if att::fits(source) => att::read_transducer(source),
        _ => typed_transducer::read(source),
    })
}

fn unsuitable(kind: FileKind, format: Format) -> FormatError {
    FormatError::Unsuitable { kind, name: format.name().to_owned() }
}

/// Writes a sample in one of [`FileKind::formats`].
pub fn write_sample(sample: &Sample, format: Format) -> Result<Written, FormatError> {
    Ok(match format {
        Format::Text => typed_sample::write(sample).into(),
        Format::Json => json::write_sample(sample).into(),
        Format::Csv | Format::Tsv => table::write_sample(sample, format),
        Format::Abbadingo => abbadingo::write(sample),
        Format::Stamina => typed_sample::write_stamina(sample)?,
        _ => return Err(unsuitable(FileKind::Sample, format)),
    })
}

/// Writes pairs in one of [`FileKind::formats`].
pub fn write_pairs(pairs: &Pairs, format: Format) -> Result<Written, FormatError> {
    Ok(match format {
        Format::Text => typed_pairs::write(pairs).into(),
        Format::Json => json::write_pairs(pairs).into(),
        Format::Csv | Format::Tsv => table::write_pairs(pairs, format),
        _ => return Err(unsuitable(FileKind::Pairs, format)),
    })
}

/// Writes an automaton in one of [`FileKind::formats`].
pub fn write_automaton(automaton: &Automaton, format: Format) -> Result<Written, FormatError> {
    Ok(match format {
        Format::Text => typed_automaton::write(automaton).into(),
        Format::Json => json::write_automaton(automaton).into(),
        Format::Dot => dot::write_automaton(automaton),
        Format::Tikz => tikz::write(&placement::whole(automaton), None),
        Format::Jflap => jflap::write_automaton(automaton),
        Format::Att => att::write_automaton(automaton),
        _ => return Err(unsuitable(FileKind::Automaton, format)),
    })
}

/// Writes a transducer in one of [`FileKind::formats`].
pub fn write_transducer(transducer: &Transducer, format: Format) -> Result<Written, FormatError> {
    Ok(match format {
        Format::Text => typed_transducer::write(transducer).into(),
        Format::Json => json::write_transducer(transducer).into(),
        Format::Dot => dot::write_transducer(transducer),
        Format::Tikz => tikz::write(&placement::whole(transducer), None),
        Format::Jflap => jflap::write_transducer(transducer),
        Format::Att => att::write_transducer(transducer),
        _ => return Err(unsuitable(FileKind::Transducer, format)),
    })
}
