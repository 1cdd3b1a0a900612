#pragma once

#include "core/base/input_error.h"

#include <QByteArrayView>
#include <QtEndian>

#include <string_view>

namespace envscope {

/// Little-endian fields of untrusted bytes. Reading past the end throws InputError.
class ByteReader {
public:
    ByteReader() = default;
    explicit ByteReader(QByteArrayView bytes) : bytes_(bytes) {}

    quint64 size() const { return static_cast<quint64>(bytes_.size()); }
    bool holds(quint64 offset, quint64 length) const { return offset <= size() && length <= size() - offset; }

    ByteReader slice(quint64 offset, quint64 length) const {
        if (!holds(offset, length))
            throw InputError(Message::tr("One of its tables runs past its end."));
        return ByteReader(bytes_.sliced(static_cast<qsizetype>(offset), static_cast<qsizetype>(length)));
    }
    ByteReader from(quint64 offset) const { return slice(offset, size() - qMin(offset, size())); }

    quint8 u8(quint64 offset) const { return read<quint8>(offset); }
    quint16 u16(quint64 offset) const { return read<quint16>(offset); }
    quint32 u32(quint64 offset) const { return read<quint32>(offset); }
    quint64 u64(quint64 offset) const { return read<quint64>(offset); }

    QByteArrayView bytes() const { return bytes_; }
    std::string_view view() const { return {bytes_.data(), static_cast<size_t>(bytes_.size())}; }

    /// The text before the first zero byte, or nothing if there is none within `maxLength`.
    std::string_view zeroTerminated(size_t maxLength) const {
        const size_t end = view().substr(0, maxLength).find('\0');
        return view().substr(0, end == std::string_view::npos ? 0 : end);
    }

private:
    template <typename Number>
    Number read(quint64 offset) const {
        return qFromLittleEndian<Number>(slice(offset, sizeof(Number)).bytes_.data());
    }

    QByteArrayView bytes_;
};

} // namespace envscope
