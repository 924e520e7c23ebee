package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.bool;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Expression switches and type switches: first the tests, then the clauses in source order. */
final class Switches {
  /** Up to this many constants are tried one by one; more are halved first. */
  private static final int LINEAR_SEARCH_LIMIT = 4;

  private final FunctionLowering fn;
  private final Body body;

  Switches(FunctionLowering fn) {
    this.fn = fn;
    this.body = fn.body;
  }

  void expressionSwitch(Stmt.Switch s) {
    fn.statements.statement(s.init());
    fn.at(s.pos());
    List<Label> starts = labels(s.cases());
    Label otherwise = otherwise(s, s.cases(), starts);
    Operand tag = s.tag() == null ? null : subject(s.tag());
    SortedMap<Long, Label> constants = tag == null ? null : integerCases(tag, s.cases(), starts);
    if (tag != null && constants != null) {
      search(tag.read(), new ArrayList<>(constants.entrySet()), otherwise);
    } else {
      for (int i = 0; i < starts.size(); i++) {
        for (Expr value : s.cases().get(i).values()) {
          test(tag, value, starts.get(i));
        }
      }
      body.jump(otherwise);
    }
    for (int i = 0; i < starts.size(); i++) {
      body.place(starts.get(i));
      clause(s, s.cases().get(i).body());
    }
    body.place(fn.jumps.end(s));
  }

  void typeSwitch(Stmt.TypeSwitch s) {
    fn.statements.statement(s.init());
    fn.at(s.pos());
    List<Label> starts = labels(s.cases());
    Node iface = subject(s.operand()).read();
    for (int i = 0; i < starts.size(); i++) {
      for (Expr type : s.cases().get(i).values()) {
        body.jumpIf(
            fn.facts.isType(type)
                ? op(Op.IS_TYPE, fn.describe(fn.typeOf(type)), iface)
                : op(Op.IS_NIL, iface),
            starts.get(i));
      }
    }
    body.jump(otherwise(s, s.cases(), starts));
    for (int i = 0; i < starts.size(); i++) {
      Stmt.Case clause = s.cases().get(i);
      int scope = body.openScope();
      fn.at(clause.pos());
      body.place(starts.get(i));
      VarSymbol variable = fn.facts.caseVariable(clause);
      if (variable != null && fn.pkg.survey.isUsed(variable)) {
        fn.variables.define(
            variable, Conversions.unboxed(fn, iface, fn.variables.typeOf(variable)));
      }
      clause(s, clause.body());
      body.closeScope(scope);
    }
    body.place(fn.jumps.end(s));
  }

  /** Evaluates what is switched on. No test can change a plain local, so that needs no copy. */
  private Operand subject(Expr e) {
    Pins pins = new Pins(body);
    Operand kept = pins.keep(fn.expressions.operand(e));
    body.add(pins.code());
    return fn.borrowed(kept.read(), kept.type);
  }

  private static List<Label> labels(List<Stmt.Case> cases) {
    List<Label> labels = new ArrayList<>();
    while (labels.size() < cases.size()) {
      labels.add(new Label());
    }
    return labels;
  }

  private Label otherwise(Stmt s, List<Stmt.Case> cases, List<Label> starts) {
    for (int i = 0; i < cases.size(); i++) {
      if (cases.get(i).isDefault()) {
        return starts.get(i);
      }
    }
    return fn.jumps.end(s);
  }

  private void test(@Nullable Operand tag, Expr value, Label start) {
    int scope = body.openScope();
    fn.at(value.pos());
    Operand operand = fn.expressions.operand(value);
    if (tag == null && !Layout.isInterface(operand.type)) {
      body.jumpIf(operand.read(), start);
    } else {
      Operand wanted = tag != null ? tag : fn.owned(bool(true), BasicType.BOOL);
      body.jumpIf(Comparisons.compare(Operator.EQL, wanted, operand), start);
    }
    body.closeScope(scope);
  }

  /** The clause for each value, if the tag is an integer and all values are constants. */
  private @Nullable SortedMap<Long, Label> integerCases(
      Operand tag, List<Stmt.Case> cases, List<Label> starts) {
    if (!Types.is(tag.type, BasicType.IS_INTEGER)) {
      return null;
    }
    SortedMap<Long, Label> constants = new TreeMap<>();
    for (int i = 0; i < cases.size(); i++) {
      for (Expr value : cases.get(i).values()) {
        Long constant = ConstantValues.integer(fn, value);
        if (constant == null) {
          return null;
        }
        constants.putIfAbsent(constant, starts.get(i));
      }
    }
    return constants;
  }

  private void search(Node tag, List<Map.Entry<Long, Label>> sorted, Label otherwise) {
    if (sorted.size() <= LINEAR_SEARCH_LIMIT) {
      for (Map.Entry<Long, Label> entry : sorted) {
        body.jumpIf(op(Op.EQ, tag, word(entry.getKey())), entry.getValue());
      }
      body.jump(otherwise);
      return;
    }
    int half = sorted.size() / 2;
    Label upper = new Label();
    body.jumpIf(op(Op.GE_I, tag, word(sorted.get(half).getKey())), upper);
    search(tag, sorted.subList(0, half), otherwise);
    body.place(upper);
    search(tag, sorted.subList(half, sorted.size()), otherwise);
  }

  private void clause(Stmt s, List<Stmt> statements) {
    fn.statements.block(statements);
    Stmt last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    while (last instanceof Stmt.Labeled labeled) {
      last = labeled.body();
    }
    if (!(last instanceof Stmt.Branch branch && branch.kind() == Stmt.BranchKind.FALLTHROUGH)) {
      body.jump(fn.jumps.end(s));
    }
  }
}
