#include "core/python/record.h"

#include "core/python/headers.h"

namespace envscope {
namespace {

/// Reads comma-separated values as Python's `csv` module does. Only a quoted field is copied.
class CsvReader {
public:
    explicit CsvReader(QByteArrayView file) : at_(file.begin()), end_(file.end()) {}

    bool atEnd() const { return at_ == end_; }

    /// Empty at the end of a row. The bytes last until the next call.
    QByteArrayView takeField() {
        const QByteArrayView field = take('"') ? takeQuoted() : takePlain();
        take(',');
        return field;
    }

    void finishRow() {
        while (!atEnd() && !take('\n') && !take('\r'))
            takeField();
    }

private:
    bool take(char wanted) {
        if (atEnd() || *at_ != wanted)
            return false;
        ++at_;
        return true;
    }

    QByteArrayView takePlain() {
        const char* start = at_;
        while (at_ != end_ && *at_ != ',' && *at_ != '\n' && *at_ != '\r')
            ++at_;
        return {start, at_};
    }

    QByteArrayView takeQuoted() {
        unquoted_.clear();
        while (!atEnd()) {
            const char byte = *at_++;
            // Two quotes stand for one.
            if (byte == '"' && !take('"'))
                break;
            unquoted_.append(byte);
        }
        return unquoted_.append(takePlain());
    }

    const char* at_;
    const char* end_;
    QByteArray unquoted_;
};

qint64 sizeIn(QByteArrayView field) {
    bool isNumber = false;
    const qint64 size = field.toLongLong(&isNumber);
    return isNumber && size >= 0 ? size : -1;
}

} // namespace

QList<RecordRow> parseRecord(const QByteArray& file) {
    QList<RecordRow> rows;
    for (CsvReader reader(withoutByteOrderMark(file)); !reader.atEnd() && rows.size() < maxRecordRows;
         reader.finishRow()) {
        RecordRow row;
        row.path = QString::fromUtf8(reader.takeField());
        row.hash = QString::fromUtf8(reader.takeField());
        row.size = sizeIn(reader.takeField());
        if (!row.path.isEmpty())
            rows.append(std::move(row));
    }
    return rows;
}

} // namespace envscope
