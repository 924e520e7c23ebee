package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.blank;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.ordered;

import dev.gmpgo.compiler.check.CheckedFunction;
import dev.gmpgo.compiler.check.Facts;
import dev.gmpgo.compiler.check.PointerUses;
import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.DebugNotes;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.Substitution;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.LineDirectives;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDesc;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of one function that is being lowered, with its helper for each subject. */
final class FunctionLowering {
  final PackageLowering pkg;
  final Facts facts;
  final PointerUses pointerUses;
  final Substitution substitution;
  final Body body;

  /** What the closures made here are named after. */
  final FunctionName names;

  final Environment environment;
  final Variables variables;
  final Expressions expressions;
  final CallLowering calls;
  final Statements statements;
  final Methods methods;
  final Builtins builtins;
  final Composites composites;
  final Assignments assignments;
  final Jumps jumps;

  /** Set if this function is the body of a loop over a function. */
  @Nullable YieldFunction yieldFunction;

  /** Set if a debugger is to stop at the lines of this function. */
  @Nullable InnerStops stops;

  private final SourceFile source;
  private @Nullable Exit exit;

  FunctionLowering(
      PackageLowering pkg,
      Code.Header header,
      FunctionName names,
      SourceFile source,
      Substitution substitution,
      @Nullable Variables outer) {
    this.pkg = pkg;
    this.facts = pkg.facts;
    this.pointerUses = facts.pointerUses(source);
    this.substitution = substitution;
    this.body = new Body(header, source.lineDirectives());
    this.names = names;
    this.source = source;
    this.environment = new Environment(body);
    this.variables = new Variables(this, pkg.survey, outer);
    this.expressions = new Expressions(this, facts);
    this.calls = new CallLowering(this, facts);
    this.statements = new Statements(this, body);
    this.methods = new Methods(this);
    this.builtins = new Builtins(this);
    this.composites = new Composites(this);
    this.assignments = new Assignments(this);
    this.jumps = new Jumps(this);
  }

  /** Lowers a function of the source, whose parameters are the last locals of the signature. */
  void define(CheckedFunction function) {
    Stmt.Block block = Objects.requireNonNull(function.body());
    takeNotesIfDebugged();
    at(function.pos());
    if (function.receiver() != null) {
      variables.receive(function.receiver(), body.parameter(0));
    }
    int index = body.header().signature().params().length() - function.params().size();
    for (VarSymbol param : function.params()) {
      variables.receive(param, body.parameter(index++));
    }
    Exit end = new Exit(this, function, block);
    exit = end;
    DebugNotes notes = body.notes();
    if (notes != null && !(notes.hasLines() && Prologues.isLeftOut(this, function))) {
      notes.markEntry(line(function.pos()));
    }
    int scope = body.openScope();
    statements.inOpenScope(block.statements());
    if (notes != null) {
      notes.markEnd(line(block.rbrace()));
    }
    body.closeScope(scope);
    at(block.rbrace());
    end.end(this);
  }

  /** Lowers a function literal, and returns the code that makes its func value. */
  Node literal(CheckedFunction literal) {
    FunctionName name = names.nextLiteral();
    Signature signature = Layout.signature(substitution.apply(literal.signature())).dynamic();
    FunctionLowering closure = closure(name, name, signature, false);
    closure.define(literal);
    return closure.finishClosure(line(literal.pos()));
  }

  /** Begins the closure for the body of a loop, which in the source is part of this function. */
  FunctionLowering loopBody(Signature signature) {
    FunctionLowering closure = closure(names.next("-range"), names, signature, false);
    closure.exit = exit;
    closure.takeNotesIfDebugged();
    return closure;
  }

  /** Begins a closure that only forwards a call. */
  FunctionLowering wrapper(FunctionName name, Signature signature) {
    return closure(name, name, signature, true);
  }

  private FunctionLowering closure(
      FunctionName name, FunctionName namesWithin, Signature signature, boolean isWrapper) {
    Code.Header header =
        new Code.Header(name.symbol, name.printed, source.name(), signature, isWrapper);
    return new FunctionLowering(pkg, header, namesWithin, source, substitution, variables);
  }

  /** Adds this closure to the package, and returns the code that makes its func value. */
  Node finishClosure(int line) {
    Node value = environment.close(line);
    pkg.add(body);
    return value;
  }

  Exit exit() {
    return Objects.requireNonNull(exit, "a statement outside any function");
  }

  /** The type of an expression in this instance. */
  Type typeOf(Expr e) {
    return Types.defaultType(substitution.apply(facts.typeOf(e)));
  }

  TypeDesc describe(Type type) {
    return pkg.descriptions.of(type);
  }

  int line(int pos) {
    LineDirectives directives = source.lineDirectives();
    return directives == null ? source.line(pos) : directives.codeLine(pos);
  }

  /** Gives the statements that follow the line of a position. */
  void at(int pos) {
    body.line(line(pos));
  }

  /** Lets a debugger stop here, at the line of a position. */
  void mark(int pos) {
    DebugNotes notes = body.notes();
    if (notes != null) {
      notes.mark(line(pos));
    }
  }

  /** Likewise for a jump into a loop or a label, which Go's compiler drops after another jump. */
  void markEntrance(int pos) {
    if (stops != null) {
      Node last = body.statements().get(body.statements().size() - 1);
      if (!(last instanceof Node.Mark) && !last.is(Op.DEFER_PUSH)) {
        mark(pos);
      }
    }
  }

  /** Likewise, but only for a step that has come out of a call. */
  void markReturn(int pos) {
    DebugNotes notes = body.notes();
    if (notes != null && notes.hasLines()) {
      notes.markReturn(line(pos));
    }
  }

  /** Before any statement is added. It may be called again. */
  void takeNotesIfDebugged() {
    DebugTable.Author author =
        pkg.debugged == null || body.notes() != null
            ? null
            : pkg.debugged.authors().of(body.header());
    if (author != null) {
      body.takeNotes(author, pkg.symbols.shapes(substitution));
      DebugNotes notes = Objects.requireNonNull(body.notes());
      stops = notes.hasLines() ? new InnerStops(this, notes) : null;
    }
  }

  /** A computed value; an aggregate is one that nothing else has. */
  Operand owned(Node node, Type type) {
    return new Operand.Computed(this, node, type, false);
  }

  /** A computed value; an aggregate is one that must be copied to be kept. */
  Operand borrowed(Node node, Type type) {
    return new Operand.Computed(this, node, type, true);
  }

  Operand zero(Type type) {
    return owned(
        Layout.isAggregate(type) ? op(Op.ZERO, describe(type)) : blank(Layout.kind(type)), type);
  }

  /** Makes a node keep its place among the calls of its statement, as in Go's compiler. */
  static Node inOrder(Node node, Type type) {
    return node.isStable() ? node : ordered(Layout.kind(type), node);
  }
}
