#include "core/base/demangle.h"

#include <QHash>
#include <QStringList>

#include <memory>
#include <stdexcept>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace envscope {
namespace {

constexpr int maxNesting = 100;

QString operatorName(const QString& code) {
    static const QHash<QString, QString> names = [] {
        QHash<QString, QString> table{{"2", "operator new"},          {"3", "operator delete"},
                                      {"B", "(conversion)"},          {"_7", "(virtual table)"},
                                      {"_8", "(virtual base table)"}, {"_D", "(virtual base destructor)"},
                                      {"_F", "(default constructor)"}};
        const QStringList codes =
            QString("4 5 6 7 8 9 A C D E F G H I K L M N O P R S T U V W X Y Z _0 _1 _2 _3 _4 _5 _6")
                .split(u' ');
        const QStringList signs = QString("= >> << ! == != [] -> * ++ -- - + & / % < <= > >= () ~ ^ | && || "
                                          "*= += -= /= %= >>= <<= &= |= ^=")
                                      .split(u' ');
        for (qsizetype i = 0; i < codes.size(); ++i)
            table.insert(codes[i], "operator" + signs[i]);
        return table;
    }();
    if (!names.contains(code))
        throw std::invalid_argument("unknown operator");
    return names[code];
}

/// Reads names, and steps over types, whose only part here is to show where a template's arguments end.
class Reader {
public:
    explicit Reader(QStringView text) : rest_(text) {}

    QString symbolName() {
        QString special;
        QStringList parts;
        const bool isSpecialTemplate = rest_.startsWith(u"?$?");
        if (isSpecialTemplate)
            rest_ = rest_.mid(2);
        if (!rest_.startsWith(u"?$") && accept(u"?"))
            special = accept(u"_") ? QString(u'_') + take() : QString(take());
        if (isSpecialTemplate)
            skipTemplateArguments();

        parts = qualifiedName();
        const QString className = parts.value(parts.size() - 1).section(u'<', 0, 0);
        if (special == u"0")
            parts.append(className);
        else if (special == u"1")
            parts.append(u'~' + className);
        else if (!special.isEmpty())
            parts.append(operatorName(special));
        return parts.join("::");
    }

private:
    bool accept(QStringView prefix) {
        if (!rest_.startsWith(prefix))
            return false;
        rest_ = rest_.mid(prefix.size());
        return true;
    }

    QChar take() {
        if (rest_.isEmpty())
            throw std::invalid_argument("cut short");
        const QChar first = rest_.front();
        rest_ = rest_.mid(1);
        return first;
    }

    QString word() {
        QString text;
        for (QChar next = take(); next != u'@'; next = take())
            text += next;
        return text;
    }

    /// Outermost first.
    QStringList qualifiedName() {
        QStringList parts;
        while (!accept(u"@"))
            parts.prepend(namePart());
        return parts;
    }

    QString namePart() {
        if (!rest_.isEmpty() && rest_.front().isDigit())
            return earlierNames_.value(take().digitValue());
        const bool isTemplate = accept(u"?$");
        if (rest_.startsWith(u'?'))
            throw std::invalid_argument("a local scope");
        QString name = word();
        if (isTemplate) {
            skipTemplateArguments();
            name += "<…>";
        }
        // A digit refers back to a name, but a function template's own name is not counted.
        if (depth_ == 0 && (!isTemplate || hasReadAName_) && (isTemplate || !earlierNames_.contains(name)))
            earlierNames_.append(name);
        hasReadAName_ |= depth_ == 0;
        return name;
    }

    void skipTemplateArguments() {
        ++depth_;
        while (!accept(u"@")) {
            if (accept(u"$0"))
                skipNumber();
            else if (!accept(u"$$V") && !accept(u"$$Z") && !accept(u"$S"))
                skipType();
        }
        --depth_;
    }

    void skipNumber() {
        accept(u"?");
        if (!rest_.isEmpty() && rest_.front().isDigit())
            take();
        else
            word();
    }

    void skipFunction() {
        take(); // The calling convention.
        skipType();
        if (!accept(u"X")) {
            while (!accept(u"@") && !accept(u"Z"))
                skipType();
        }
        if (!accept(u"Z") && !accept(u"_E"))
            throw std::invalid_argument("not a function");
    }

    void skipType() {
        if (++depth_ > maxNesting)
            throw std::invalid_argument("too deep");
        if (accept(u"$$A6") || accept(u"P6") || accept(u"A6") || accept(u"Q6")) {
            skipFunction();
        } else if (accept(u"?") || accept(u"$$C") || accept(u"$$QE") || acceptPointer()) {
            take(); // const or volatile.
            skipType();
        } else if (accept(u"V") || accept(u"U") || accept(u"T") || accept(u"W4")) {
            qualifiedName();
        } else if (!accept(u"$$T")) {
            accept(u"_");
            if (!take().isLetterOrNumber())
                throw std::invalid_argument("unknown type");
        }
        --depth_;
    }

    bool acceptPointer() { return accept(u"PE") || accept(u"QE") || accept(u"AE"); }

    QStringView rest_;
    QStringList earlierNames_;
    int depth_ = 0;
    bool hasReadAName_ = false;
};

} // namespace

QString readableSymbol(const QString& symbol) {
#if __has_include(<cxxabi.h>)
    constexpr qsizetype longestWorthReading = 300;
    if (symbol.startsWith(u"_Z") && symbol.size() <= longestWorthReading) {
        const std::unique_ptr<char, decltype(&std::free)> text(
            abi::__cxa_demangle(qPrintable(symbol.section(u'@', 0, 0)), nullptr, nullptr, nullptr),
            &std::free);
        if (text)
            return QString::fromUtf8(text.get()).section(u'(', 0, 0).left(longestWorthReading) +
                   symbol.section(u'@', 1, 1, QString::SectionIncludeLeadingSep);
    }
#endif
    try {
        return symbol.startsWith(u'?') ? Reader(QStringView(symbol).mid(1)).symbolName() : symbol;
    } catch (const std::invalid_argument&) {
        return symbol;
    }
}

} // namespace envscope
