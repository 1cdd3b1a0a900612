#pragma once

#include "core/python/outline/deferred.h"
#include "core/python/outline/expressions.h"

namespace envscope::outlining {

/// Makes nodes of a text's statements, whose blocks its lines already show. Throws Refusal or Unreadable.
class Statements {
public:
    Statements(std::string_view text, LineReader& lines, ModuleFacts& facts, Draft& draft)
        : text_(text), lines_(lines), facts_(facts), draft_(draft), expressions_(draft) {}

    /// Its functions are `Deferred`.
    Node readModule();
    /// The `Function` of a text that is one definition.
    Node readFunction();

private:
    /// A compound statement's line.
    struct Header {
        int line = 0;
        bool isAsync = false;
        /// Between the keyword and the colon.
        Tokens subject;
        Tokens sameLine;
    };

    Header header();
    bool continuesWith(Symbol keyword, int depth) const;
    Node block(int depth, int line, Nodes statements = {});
    /// Moves on past the header's line and its block, which it gives with `first` in front.
    Node suite(const Header& header, const Nodes& first = {});
    Node clause(Symbol keyword, int depth);
    void statement(Nodes& into);
    Node ifStatement();
    Node loop(Kind kind);
    Node tryStatement();
    Node withStatement();
    Node matchStatement();
    Node caseClause(int depth, const Nodes& evaluated);
    void bindUnknown(const Token& name, Nodes& into);

    void definition(Nodes& into);
    Tokens skipTypeParameters(Tokens tokens, Nodes& into);
    Node classDefinition(const Node& decorators, Nodes& into);
    Node functionDefinition(const Node& decorators, Nodes& into);
    Node fallibleParts(Tokens signature, int line);
    Node function(const Header& header, Tokens parameters);
    Node annotation(Tokens tokens);

    void simpleStatements(Tokens tokens, Nodes& into);
    void simpleStatement(Tokens tokens, Nodes& into);
    void assignmentOrExpression(Tokens tokens, Nodes& into);
    Node listing(Kind kind, Tokens tokens);
    std::string_view dottedName(Tokens tokens, int line);
    Nodes aliases(Tokens tokens, int line);
    Node importFrom(Tokens tokens);

    std::string_view text_;
    LineReader& lines_;
    ModuleFacts& facts_;
    Draft& draft_;
    Expressions expressions_;
    bool defersFunctions_ = false;
    /// Directly, and not in a class there.
    bool isInFunction_ = false;
};

} // namespace envscope::outlining
