/*
 * The syntax of Go 1.26.
 *
 * Every decision here takes one token, so ANTLR compiles each to a plain switch and its adaptive
 * prediction, which costs seconds on a cold JVM, never runs. Where Go needs more than one token, an
 * action looks ahead and puts a zero-width hint in front of the input for the decision to see.
 * HintingParser has those actions; LookaheadTest fails if a change brings prediction back.
 *
 * The rules accept a little more than Go does wherever that allows a better message. The tree
 * builders reject the excess, and apply operator precedence.
 */
parser grammar GoParser;

options {
  superClass = HintingParser;
}

// Scanner makes the tokens, since it must insert semicolons and count columns in bytes.
tokens {
  NAME, LITERAL,

  BREAK, CASE, CHAN, CONST, CONTINUE, DEFAULT, DEFER, ELSE, FALLTHROUGH, FOR, FUNC, GO, GOTO, IF,
  IMPORT, INTERFACE, MAP, PACKAGE, RANGE, RETURN, SELECT, STRUCT, SWITCH, TYPE, VAR,

  LPAREN, RPAREN, LBRACK, RBRACK, LBRACE, RBRACE, COMMA, SEMI, COLON, DOT, ELLIPSIS,
  ASSIGN, DEFINE, ASSIGN_OP, INC_DEC,
  STAR, PIPE, ARROW, TILDE, NOT,
  PREFIX_OR_INFIX, // + - ^ &
  INFIX,           // the remaining binary operators

  // Hints.
  IS_NAMED, IS_QUALIFIED, IS_INSTANCE, IS_GENERIC, IS_SEND_ONLY, IS_FUNC_DECL, IS_ELSE_IF,
  IS_LIST, IS_LOOP, HAS_RESULT, HAS_BODY, HAS_ELEMENTS, HAS_CLAUSES,
  PRESENT // An optional part is due, so whatever comes next is judged as that part.
}

// Entry points

sourceFile
  : PACKAGE name=NAME SEMI rest=declarations
  ;

declarations
  : (items+=topDecl SEMI)* EOF
  ;

replEntry
  : ((items+=replItem)? SEMI)* EOF
  ;

replItem
  : {hint(IS_FUNC_DECL, atFuncDecl());}
    (IS_FUNC_DECL function=funcDecl | imports=importDecl | stmt=statement)
  ;

// Declarations

topDecl
  : imports=importDecl
  | function=funcDecl
  | other=declaration
  ;

importDecl
  : IMPORT (specs+=importSpec | LPAREN (specs+=importSpec {imply(SEMI, RPAREN);} SEMI)* RPAREN)
  ;

importSpec
  : name=(NAME | DOT)? path=LITERAL
  ;

declaration
  : CONST (consts+=constSpec | LPAREN (consts+=constSpec {imply(SEMI, RPAREN);} SEMI)* RPAREN)
  | VAR (vars+=varSpec | LPAREN (vars+=varSpec {imply(SEMI, RPAREN);} SEMI)* RPAREN)
  | TYPE (types+=typeSpec | LPAREN (types+=typeSpec {imply(SEMI, RPAREN);} SEMI)* RPAREN)
  ;

constSpec
  : names=nameList declared=type? values=initializer?
  ;

varSpec
  : names=nameList (values=initializer | declared=type values=initializer?)
  ;

initializer
  : op=(ASSIGN | DEFINE) values=expressionList
  ;

typeSpec
  : name=NAME {hint(IS_GENERIC, atTypeParameters());}
    (IS_GENERIC typeParams=typeParameters)? alias=ASSIGN? declared=type
  ;

funcDecl
  : FUNC receiver=parameters? name=NAME sig=signature body=block?
  ;

nameList
  : names+=NAME (COMMA names+=NAME)*
  ;

// Types

type
  : named=typeName
  | literal=typeLiteral
  | STAR element=type
  | ARROW CHAN element=type
  | FUNC sig=signature
  | LPAREN element=type RPAREN
  ;

typeName
  : first=NAME {hint(IS_QUALIFIED, at(DOT));} (IS_QUALIFIED dot=DOT second=NAME)?
    {hint(IS_INSTANCE, at(LBRACK));} (IS_INSTANCE args=typeArguments)?
  ;

typeArguments
  : open=LBRACK (types+=type {imply(COMMA, RBRACK);} COMMA)+ RBRACK
  ;

// The types that cannot be read as an expression.
typeLiteral
  : LBRACK {presentUnless(ELLIPSIS, RBRACK);} (dots=ELLIPSIS | PRESENT length=expression)?
    RBRACK element=type
  | MAP LBRACK key=type RBRACK element=type
  | CHAN {hint(IS_SEND_ONLY, at(ARROW));} (IS_SEND_ONLY arrow=ARROW)? element=type
  | struct=structType
  | iface=interfaceType
  ;

structType
  : STRUCT LBRACE (fields+=fieldDecl {imply(SEMI, RBRACE);} SEMI)* RBRACE
  ;

fieldDecl
  : {hint(IS_NAMED, atFieldName());}
    ( IS_NAMED names=nameList declared=type
    | star=STAR? (embedded=typeName | paren=LPAREN STAR? embedded=typeName RPAREN)
    )
    tag=LITERAL?
  ;

interfaceType
  : INTERFACE LBRACE (elements+=interfaceElement {imply(SEMI, RBRACE);} SEMI)* RBRACE
  ;

interfaceElement
  : {hint(IS_NAMED, atMethodName());} (IS_NAMED name=NAME sig=signature | embedded=union)
  ;

union
  : terms+=term (bars+=PIPE terms+=term)*
  ;

term
  : tilde=TILDE? declared=type
  ;

signature
  : typeParams=typeParameters? params=parameters {hint(HAS_RESULT, atType());}
    (HAS_RESULT {hint(IS_LIST, at(LPAREN));} (IS_LIST results=parameters | result=type))?
  ;

parameters
  : LPAREN (items+=parameter {imply(COMMA, RPAREN);} COMMA)* RPAREN
  ;

// The `a` of `a, b int` is read as a type.
parameter
  : {hint(IS_NAMED, atParameterName());} (IS_NAMED name=NAME)? dots=ELLIPSIS? declared=type
  ;

typeParameters
  : LBRACK (items+=typeParameter {imply(COMMA, RBRACK);} COMMA)* RBRACK
  ;

typeParameter
  : {hint(IS_NAMED, atParameterName());} (IS_NAMED name=NAME)? constraint=union
  ;

// Expressions

expressionList
  : items+=expression (COMMA items+=expression)*
  ;

expression
  : first=operand (ops+=(INFIX | PREFIX_OR_INFIX | STAR | PIPE) rest+=operand)*
  ;

operand
  : (prefixes+=(PREFIX_OR_INFIX | STAR | NOT | ARROW | TILDE))*
    ( atom=(NAME | LITERAL)
    | paren=LPAREN inner=expression RPAREN
    | func=FUNC sig=signature {hint(HAS_BODY, at(LBRACE));} (HAS_BODY body=block)?
    | literal=typeLiteral
    )
    {hint(HAS_ELEMENTS, atElementsOf($ctx));}
    (suffixes+=suffix {hint(HAS_ELEMENTS, atElementsOf($ctx));})*
  ;

suffix
  : DOT (name=NAME | LPAREN (guard=TYPE | asserted=type) RPAREN)
  | subscript=index
  | call=arguments
  | HAS_ELEMENTS value=literalValue
  ;

index
  : LBRACK
    ( items+=expression (range=slicing | COMMA (items+=expression {imply(COMMA, RBRACK);} COMMA)*)?
    | range=slicing
    )
    RBRACK
  ;

slicing
  : COLON {presentUnless(COLON, RBRACK);} (PRESENT high=expression)?
    (second=COLON {presentUnless(RBRACK);} (PRESENT max=expression)?)?
  ;

arguments
  : LPAREN (items+=expression (dots+=ELLIPSIS)? {imply(COMMA, RPAREN);} COMMA)* RPAREN
  ;

literalValue
  : LBRACE (elements+=keyedElement {imply(COMMA, RBRACE);} COMMA)* RBRACE
  ;

keyedElement
  : (first=expression | firstValue=literalValue)
    (colon=COLON (second=expression | secondValue=literalValue))?
  ;

// Statements

block
  : LBRACE body=statementList RBRACE
  ;

statementList
  : (SEMI | items+=statement {imply(SEMI, RBRACE);} SEMI)*
  ;

statement
  : {hint(IS_NAMED, atLabel());}
    ( IS_NAMED label=NAME COLON labeled=statement? {checkLabel($ctx);}
    | simple=simpleStatement
    | decl=declaration
    | body=block
    | (GO | DEFER) call=expression
    | RETURN {presentUnless(SEMI, RBRACE);} (PRESENT results=expressionList)?
    | (BREAK | CONTINUE) label=NAME?
    | GOTO label=NAME
    | FALLTHROUGH
    | ifs=ifStatement
    | FOR head=header body=block
    | SWITCH head=header cases=caseBlock
    | SELECT cases=caseBlock
    )
  ;

simpleStatement
  : first=expression
    ( COMMA others=expressionList assign=assignment
    | assign=assignment
    | op=(ASSIGN_OP | ARROW) value=expression
    | op=INC_DEC
    )?
  ;

assignment
  : op=(ASSIGN | DEFINE) {hint(IS_LOOP, atRange($ctx));}
    (IS_LOOP range=RANGE ranged=expression | values=expressionList)
  ;

// A loop, not recursion, so that a chain of any length costs no stack.
ifStatement
  : clauses+=ifClause {hint(IS_ELSE_IF, atElseIf());}
    (IS_ELSE_IF ELSE clauses+=ifClause {hint(IS_ELSE_IF, atElseIf());})*
    (ELSE otherwise=block)?
  ;

ifClause
  : IF head=header body=block
  ;

// What stands between `if`, `for` or `switch` and the block.
header
  : {hint(IS_LOOP, atRange($ctx));} (IS_LOOP range=RANGE ranged=expression)?
    var=VAR? {hint(PRESENT, atFirstClause($ctx));} (PRESENT first=simpleStatement)?
    {hint(HAS_CLAUSES, atMoreClauses($ctx));}
    ( HAS_CLAUSES semi=SEMI
      {hint(PRESENT, atSecondClause($ctx));} (PRESENT second=simpleStatement)?
      {hint(IS_LOOP, isLoop($ctx));}
      (IS_LOOP secondSemi=SEMI {presentUnless(LBRACE);} (PRESENT third=simpleStatement)?)?
    )?
  ;

caseBlock
  : LBRACE (clauses+=caseClause)* RBRACE
  ;

// Serves both switch and select.
caseClause
  : (CASE values=expressionList (assign=assignment | arrow=ARROW sent=expression)? | DEFAULT)
    colon=COLON body=statementList
  ;
