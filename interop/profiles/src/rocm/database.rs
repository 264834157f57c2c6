//! Reads the SQLite database that rocprofv3 writes by default from ROCm 7 on, called rocpd.
//!
//! The table `rocpd_pmc_event` has a row for each instance of each counter. The view
//! `counters_collection` adds those rows up, so it is used only where the tables have another form
//! than the one that is known here.

use std::path::Path;
use std::sync::Arc;

use csv::ByteRecord;
use indexmap::IndexMap;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, Row};

use crate::error::{Error, ErrorKind, Result, fail};
use crate::place::Place;
use crate::table::{SQLITE_MAGIC, first_bytes};

/// The labels of a dispatch: the name in rocprofv3's CSV, the column of the view, and the expression
/// over the tables.
const LABELS: [(&str, &str, &str); 19] = [
    ("Dispatch_Id", "dispatch_id", "d.dispatch_id"),
    ("Agent_Id", "agent_id", "d.agent_id"),
    ("Queue_Id", "queue_id", "d.queue_id"),
    ("Process_Id", "pid", "d.pid"),
    ("Thread_Id", "tid", "d.tid"),
    ("Grid_Size", "grid_size", "d.grid_size_x * d.grid_size_y * d.grid_size_z"),
    ("Grid_Size_X", "grid_size_x", "d.grid_size_x"),
    ("Grid_Size_Y", "grid_size_y", "d.grid_size_y"),
    ("Kernel_Id", "kernel_id", "d.kernel_id"),
    ("Kernel_Name", "kernel_name", "coalesce(nullif(k.display_name, ''), k.kernel_name)"),
    (
        "Workgroup_Size",
        "workgroup_size",
        "d.workgroup_size_x * d.workgroup_size_y * d.workgroup_size_z",
    ),
    ("LDS_Block_Size", "lds_block_size", "d.group_segment_size"),
    ("Scratch_Size", "scratch_size", "d.private_segment_size"),
    ("VGPR_Count", "vgpr_count", "k.arch_vgpr_count"),
    ("Accum_VGPR_Count", "accum_vgpr_count", "k.accum_vgpr_count"),
    ("SGPR_Count", "sgpr_count", "k.sgpr_count"),
    ("Start_Timestamp", "start", "d.start"),
    ("End_Timestamp", "end", "d.\"end\""),
    ("GUID", "guid", "d.guid"),
];

/// Joins the tables whose names end in `suffix`.
///
/// The readings are sorted before the labels are joined to them, so that SQLite does not sort a
/// copy of the kernel's name with each one. `LIMIT` and `CROSS JOIN` keep it to that order.
fn tables(suffix: &str) -> String {
    let [readings, dispatches, counters, kernels] =
        [READINGS, "rocpd_kernel_dispatch", "rocpd_info_pmc", "rocpd_info_kernel_symbol"]
            .map(|table| quoted(&format!("{table}{suffix}")));
    format!(
        "(SELECT guid, event_id, pmc_id, value FROM {readings} ORDER BY guid, event_id, id LIMIT -1) r
        CROSS JOIN {dispatches} d ON d.event_id = r.event_id AND d.guid = r.guid
        LEFT JOIN {counters} c ON c.id = r.pmc_id AND c.guid = r.guid
        LEFT JOIN {kernels} k ON k.id = d.kernel_id AND k.guid = d.guid"
    )
}

fn quoted(identifier: &str) -> String {
    format!("\"{}\"", identifier.replace('"', "\"\""))
}

const READINGS: &str = "rocpd_pmc_event";

/// Each GPU's properties are a JSON object, with the names that `agent_info.csv` has as columns.
const GPUS: &str = "
    SELECT a.guid || ' ' || a.id, a.id, a.name, p.key, p.value
    FROM rocpd_info_agent a LEFT JOIN json_each(iif(json_valid(a.extdata), a.extdata, '{}')) p
    WHERE a.type = 'GPU'";

/// A dispatch with more readings is refused, since they are held in memory together.
const MOST_READINGS: usize = 1_000_000;

pub struct Database {
    pub file: Arc<str>,
    /// The labels that each dispatch has.
    pub labels: Vec<String>,
    connection: Connection,
    /// Each gives a counter's name, a value, and then the labels.
    queries: Vec<String>,
    /// Whether the queries give a row for each of [`READINGS`] that belongs to a dispatch.
    reads_tables: bool,
}

/// All rows of one dispatch.
pub struct Dispatch {
    pub place: Place,
    pub labels: ByteRecord,
    /// The values of each counter, in the order of their rows.
    pub readings: IndexMap<Vec<u8>, Vec<f64>>,
}

/// The names and the values of one GPU's properties.
pub type Properties = Vec<(String, String)>;

pub fn is_database(path: &Path) -> bool {
    first_bytes(path).starts_with(SQLITE_MAGIC)
}

/// Tells whether a file is a database that holds counters of dispatches.
pub fn has_readings(path: &Path) -> Result<bool> {
    Ok(is_database(path) && Database::open_if_rocpd(path)?.is_some())
}

/// Words what is wrong with a database for which [`has_readings`] is false.
pub fn without_readings(path: &Path) -> String {
    format!(
        "{} is an SQLite database that has no counters of dispatches in the form of rocpd: profile \
         with `rocprofv3 --pmc`, or export it with `rocpd convert -i FILE --output-format csv`",
        path.display()
    )
}

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        let database = Self::open_if_rocpd(path)?;
        database.ok_or_else(|| Error::new(ErrorKind::Format, without_readings(path)))
    }

    fn open_if_rocpd(path: &Path) -> Result<Option<Self>> {
        let file: Arc<str> = path.to_string_lossy().into();
        let unreadable = |cause| Error::unreadable(&file, cause);
        let connection = connect(path).map_err(unreadable)?;
        // This reads the schema, so that a damaged file is not taken for one without counters.
        connection.prepare("SELECT 1 FROM sqlite_master").map_err(unreadable)?;
        let of_tables = queries_of_tables(&connection);
        let reads_tables = of_tables.is_some();
        let found = of_tables.or_else(|| query_of_view(&connection));
        Ok(found.map(|(labels, queries)| Self { file, labels, connection, queries, reads_tables }))
    }

    /// Lists the GPUs of the machine. A database of another form lists none.
    pub fn gpus(&self) -> Result<Vec<Properties>> {
        let Ok(mut statement) = self.connection.prepare(GPUS) else { return Ok(Vec::new()) };
        let mut rows = statement.query([]).map_err(|cause| self.unreadable(cause))?;
        let mut gpus = IndexMap::<_, Properties>::new();
        while let Some(row) = rows.next().map_err(|cause| self.unreadable(cause))? {
            let [agent, id, name, key, value] = std::array::from_fn(|column| {
                let mut text = Vec::new();
                write_cell(row, column, &mut text);
                String::from_utf8_lossy(&text).into_owned()
            });
            let first_properties = || vec![("Node_Id".to_owned(), id), ("Name".to_owned(), name)];
            gpus.entry(agent).or_insert_with(first_properties).push((key, value));
        }
        Ok(gpus.into_values().collect())
    }

    /// Visits one dispatch at a time. Returns the number of readings that belong to none.
    pub fn for_each(&self, mut visit: impl FnMut(&Dispatch) -> Result<()>) -> Result<u64> {
        let mut place = Place::of_row(Arc::clone(&self.file), 0);
        for query in &self.queries {
            self.for_each_of(query, &mut place, &mut visit)?;
        }
        if !self.reads_tables {
            return Ok(0);
        }
        let query = format!("SELECT count(*) FROM {READINGS}");
        let count = self.connection.query_row(&query, [], |row| row.get::<_, i64>(0));
        let count = count.map_err(|cause| self.unreadable(cause))?;
        Ok(count.unsigned_abs().saturating_sub(place.row))
    }

    fn for_each_of(
        &self,
        query: &str,
        place: &mut Place,
        visit: &mut impl FnMut(&Dispatch) -> Result<()>,
    ) -> Result<()> {
        let unreadable = |cause| self.unreadable(cause);
        let mut statement = self.connection.prepare(query).map_err(unreadable)?;
        let mut rows = statement.query([]).map_err(unreadable)?;
        let mut open: Option<Dispatch> = None;
        let (mut labels, mut cell) = (ByteRecord::new(), Vec::new());
        while let Some(row) = rows.next().map_err(unreadable)? {
            place.row += 1;
            labels.clear();
            for label in 0..self.labels.len() {
                write_cell(row, label + 2, &mut cell);
                labels.push_field(&cell);
            }
            if let Some(finished) = open.take_if(|dispatch| dispatch.labels != labels) {
                visit(&finished)?;
            }
            let dispatch = open.get_or_insert_with(|| Dispatch {
                place: place.clone(),
                labels: labels.clone(),
                readings: IndexMap::new(),
            });
            if (place.row - dispatch.place.row) as usize >= MOST_READINGS {
                fail!(Format, "{place}: a dispatch has more than {MOST_READINGS} readings");
            }
            write_cell(row, 0, &mut cell);
            let value = row.get::<_, f64>(1).ok().filter(|_| !cell.is_empty());
            let Some(value) = value else {
                let message = format!("{place}: the reading lacks its counter's name or a number");
                return Err(Error::new(ErrorKind::Format, message).at(place));
            };
            match dispatch.readings.get_mut(&cell) {
                Some(values) => values.push(value),
                None => _ = dispatch.readings.insert(cell.clone(), vec![value]),
            }
        }
        open.map_or(Ok(()), |last| visit(&last))
    }

    fn unreadable(&self, cause: rusqlite::Error) -> Error {
        Error::unreadable(&self.file, cause)
    }
}

/// Opens a database for reading. One in WAL mode whose log is gone has no writer. It is opened as
/// immutable, since SQLite would otherwise create files beside it, or fail where it cannot.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    const MODE_OFFSET: usize = 18;
    const WAL_MODE: u8 = 2;
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    let is_at_rest =
        first_bytes(path).get(MODE_OFFSET) == Some(&WAL_MODE) && !Path::new(&log).exists();
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY
        | OpenFlags::SQLITE_OPEN_NO_MUTEX
        | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{escaped}?immutable={is_at_rest}"), flags)
}

/// Returns the labels and the queries, if the database has the known tables and some readings.
///
/// Each process has tables of its own, and views unite them. A join of those views takes time in
/// the square of the processes, so the tables of each are joined apart where they can be found.
fn queries_of_tables(connection: &Connection) -> Option<(Vec<String>, Vec<String>)> {
    let expressions = LABELS.map(|(_, _, expression)| expression).join(", ");
    let query_of = |suffix: &str| {
        let query = format!("SELECT c.name, r.value, {expressions} FROM {}", tables(suffix));
        connection.prepare(&query).is_ok().then_some(query)
    };
    let suffixes = suffixes_of_processes(connection).ok().filter(|suffixes| !suffixes.is_empty());
    let apart = suffixes.and_then(|suffixes| suffixes.iter().map(|end| query_of(end)).collect());
    let queries = apart.or_else(|| Some(vec![query_of("")?]))?;
    let labels = LABELS.iter().map(|(name, ..)| name.to_string()).collect();
    (!is_empty(connection, READINGS)).then_some((labels, queries))
}

fn suffixes_of_processes(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let query = "SELECT substr(name, length(?1) + 1) FROM sqlite_master
        WHERE type = 'table' AND name GLOB ?1 || '*'";
    connection.prepare(query)?.query_map([READINGS], |row| row.get(0))?.collect()
}

/// Does the same for the view, and takes those labels that it has.
fn query_of_view(connection: &Connection) -> Option<(Vec<String>, Vec<String>)> {
    let view = connection.prepare("SELECT * FROM counters_collection").ok()?;
    let has_column = |column: &str| view.column_index(column).is_ok();
    if !["dispatch_id", "counter_name", "value"].into_iter().all(has_column) {
        return None;
    }
    let present = LABELS.iter().filter(|(_, column, _)| has_column(column));
    let (labels, columns): (_, Vec<_>) =
        present.map(|(name, column, _)| (name.to_string(), format!("\"{column}\""))).unzip();
    let columns = columns.join(", ");
    let then_by_id = if has_column("id") { ", id" } else { "" };
    let query = format!(
        "SELECT counter_name, value, {columns} FROM counters_collection \
         ORDER BY {columns}{then_by_id}"
    );
    // The view computes all its rows before it gives one, so its table is asked where there is one.
    let has_table = connection.prepare("SELECT 1 FROM rocpd_pmc_event").is_ok();
    let source = if has_table { "rocpd_pmc_event" } else { "counters_collection" };
    (!is_empty(connection, source)).then_some((labels, vec![query]))
}

/// A table that cannot be read does not count as empty, so that reading it reports the fault.
fn is_empty(connection: &Connection, table: &str) -> bool {
    let first_row = connection.query_row(&format!("SELECT 1 FROM {table}"), [], |_| Ok(()));
    first_row == Err(rusqlite::Error::QueryReturnedNoRows)
}

/// Replaces `text` with a cell, as it would stand in a CSV file.
fn write_cell(row: &Row, column: usize, text: &mut Vec<u8>) {
    use std::io::Write;
    text.clear();
    // Writing to a vector cannot fail.
    let _ = match row.get_ref(column) {
        Ok(ValueRef::Integer(number)) => write!(text, "{number}"),
        Ok(ValueRef::Real(number)) => write!(text, "{number}"),
        Ok(ValueRef::Text(bytes) | ValueRef::Blob(bytes)) => text.write_all(bytes),
        Ok(ValueRef::Null) | Err(_) => Ok(()),
    };
}
