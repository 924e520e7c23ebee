package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.bool;
import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.store;
import static dev.gmpgo.compiler.ir.Nodes.text;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Expression switches and type switches: first the tests, then the clauses in source order. */
final class Switches {
  /** Up to this many constants are tried one by one; more are halved first. */
  private static final int LINEAR_SEARCH_LIMIT = 4;

  /**
   * Up to this many strings are tried in order. Most such tests fail at once, on a length, so a
   * search wins only later.
   */
  private static final int IN_ORDER_LIMIT = 24;

  /** Likewise for types, which are otherwise looked up. */
  private static final int TYPES_IN_ORDER_LIMIT = 6;

  /** A constant, which is a {@code Long} or a {@code String} of bytes, and its clause. */
  record Arm(Object value, int pos, Label start) {}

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
    List<Arm> arms = tag == null ? null : constantArms(tag, s.cases(), starts);
    if (tag != null && arms != null && fn.stops != null) {
      Label none = new Label();
      new SteppedCases(fn, tag.read(), none).test(arms);
      body.place(none);
      if (otherwise == fn.jumps.end(s) && Types.is(tag.type, BasicType.IS_INTEGER)) {
        fn.mark(s.pos());
      }
      body.jump(otherwise);
    } else if (tag != null && arms != null) {
      searchByTag(tag, arms, otherwise);
    } else {
      for (int i = 0; i < starts.size(); i++) {
        for (Expr value : s.cases().get(i).values()) {
          test(tag, value, starts.get(i));
        }
      }
      if (tag == null && otherwise == fn.jumps.end(s)) {
        fn.mark(s.pos());
      }
      body.jump(otherwise);
    }
    for (int i = 0; i < starts.size(); i++) {
      body.place(starts.get(i));
      if (s.cases().get(i).isDefault()) {
        fn.mark(s.cases().get(i).pos());
      }
      if (clause(s, s.cases().get(i).body())) {
        fn.mark(s.cases().get(i + 1).pos());
      }
    }
    body.place(fn.jumps.end(s));
  }

  void typeSwitch(Stmt.TypeSwitch s) {
    fn.statements.statement(s.init());
    fn.at(s.pos());
    List<Label> starts = labels(s.cases());
    Node iface = subject(s.operand()).read();
    typeTests(iface, s.cases(), starts, otherwise(s, s.cases(), starts));
    for (int i = 0; i < starts.size(); i++) {
      Stmt.Case clause = s.cases().get(i);
      int scope = body.openScope();
      fn.at(clause.pos());
      body.place(starts.get(i));
      fn.mark(clause.pos());
      if (fn.stops != null && asksForMethods(clause)) {
        fn.mark(s.pos());
        fn.mark(clause.pos());
      }
      VarSymbol variable = fn.facts.caseVariable(clause);
      if (variable != null && (fn.pkg.survey.isUsed(variable) || isOnlyShown(variable))) {
        fn.variables.define(
            variable, Conversions.unboxed(fn, iface, fn.variables.typeOf(variable)));
      }
      clause(s, clause.body());
      body.closeScope(scope);
    }
    body.place(fn.jumps.end(s));
  }

  /** Whether a debugger is to have a variable that is not used. Copying a struct is an access. */
  private boolean isOnlyShown(VarSymbol variable) {
    return fn.stops != null && !Layout.isAggregate(fn.variables.typeOf(variable));
  }

  /** Go's compiler comes back to the switch between the test for an interface and its clause. */
  private boolean asksForMethods(Stmt.Case clause) {
    return clause.values().size() == 1
        && fn.facts.isType(clause.values().get(0))
        && Layout.isInterface(fn.typeOf(clause.values().get(0)));
  }

  private void typeTests(Node iface, List<Stmt.Case> cases, List<Label> starts, Label otherwise) {
    int count = 0;
    for (Stmt.Case clause : cases) {
      count += clause.values().size();
    }
    List<TypeDesc> types = new ArrayList<>();
    List<Arm> arms = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      for (Expr type : cases.get(i).values()) {
        if (!fn.facts.isType(type)) {
          body.jumpIf(op(Op.IS_NIL, iface), starts.get(i));
        } else if (count <= TYPES_IN_ORDER_LIMIT) {
          body.jumpIf(op(Op.IS_TYPE, fn.describe(fn.typeOf(type)), iface), starts.get(i));
        } else {
          arms.add(new Arm((long) types.size(), type.pos(), starts.get(i)));
          types.add(fn.describe(fn.typeOf(type)));
        }
      }
    }
    if (types.isEmpty()) {
      body.jump(otherwise);
      return;
    }
    int scope = body.openScope();
    Local number = body.scopedLocal(Kind.WORD);
    body.add(store(number, op(Op.TYPE_CASE, new TypeDesc.Func(types, List.of(), false), iface)));
    search(load(number), arms, otherwise);
    body.closeScope(scope);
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
    fn.mark(value.start());
    Operand operand = fn.expressions.operand(value);
    if (tag == null && !Layout.isInterface(operand.type)) {
      body.jumpIf(operand.read(), start);
    } else {
      Operand wanted = tag != null ? tag : fn.owned(bool(true), BasicType.BOOL);
      body.jumpIf(Comparisons.compare(Operator.EQL, wanted, operand), start);
    }
    body.closeScope(scope);
  }

  /** The arms in ascending order, if all values are constants and a search will serve. */
  private @Nullable List<Arm> constantArms(Operand tag, List<Stmt.Case> cases, List<Label> starts) {
    boolean isString = Types.is(tag.type, BasicType.IS_STRING);
    if (!isString && !Types.is(tag.type, BasicType.IS_INTEGER)) {
      return null;
    }
    SortedMap<Object, Arm> arms = new TreeMap<>();
    for (int i = 0; i < cases.size(); i++) {
      for (Expr value : cases.get(i).values()) {
        Object constant = isString ? bytes(value) : ConstantValues.integer(fn, value);
        if (constant == null) {
          return null;
        }
        arms.putIfAbsent(constant, new Arm(constant, value.start(), starts.get(i)));
      }
    }
    boolean isInOrder = isString && arms.size() <= IN_ORDER_LIMIT && fn.stops == null;
    return isInOrder ? null : new ArrayList<>(arms.values());
  }

  private @Nullable String bytes(Expr value) {
    return fn.facts.constantOf(value) instanceof StringConstant text ? text.latin1() : null;
  }

  /** A table is indexed by an int, so it spares a test to show that a narrow tag fits one. */
  private void searchByTag(Operand tag, List<Arm> sorted, Label otherwise) {
    int scope = body.openScope();
    Node value = tag.read();
    if (Layout.element(tag.type).fitsInt() && sorted.size() > LINEAR_SEARCH_LIMIT) {
      Local narrow = body.scopedLocal(Kind.WORD);
      body.add(store(narrow, op(Op.WRAP_I32, value)));
      value = load(narrow);
    }
    search(value, sorted, otherwise);
    body.closeScope(scope);
  }

  private void search(Node tag, List<Arm> sorted, Label otherwise) {
    if (sorted.size() <= LINEAR_SEARCH_LIMIT) {
      for (Arm arm : sorted) {
        body.jumpIf(
            arm.value instanceof Long number
                ? op(Op.EQ, tag, word(number))
                : op(Op.STR_EQ, tag, text((String) arm.value)),
            arm.start);
      }
      body.jump(otherwise);
      return;
    }
    int half = sorted.size() / 2;
    Object middle = sorted.get(half).value;
    Label upper = new Label();
    body.jumpIf(
        middle instanceof Long number
            ? op(Op.GE_I, tag, word(number))
            : op(Op.GE_I, op(Op.STR_COMPARE, tag, text((String) middle)), word(0)),
        upper);
    search(tag, sorted.subList(0, half), otherwise);
    body.place(upper);
    search(tag, sorted.subList(half, sorted.size()), otherwise);
  }

  /** Returns whether it falls through. */
  private boolean clause(Stmt s, List<Stmt> statements) {
    fn.statements.block(statements);
    Stmt last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    while (last instanceof Stmt.Labeled labeled) {
      last = labeled.body();
    }
    if (last instanceof Stmt.Branch branch && branch.kind() == Stmt.BranchKind.FALLTHROUGH) {
      return true;
    } else if (s instanceof Stmt.TypeSwitch) {
      fn.mark(s.pos());
    }
    body.jump(fn.jumps.end(s));
    return false;
  }
}
