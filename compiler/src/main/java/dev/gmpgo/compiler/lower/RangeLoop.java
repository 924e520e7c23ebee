package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.store;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.grammar.tree.Stmt;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One loop with a range clause. */
final class RangeLoop {
  private final FunctionLowering fn;
  private final Body body;
  private final Stmt.Range loop;
  private final Label head = new Label();

  /** Whether the loop declares variables that are new in each iteration. */
  private final boolean perIteration;

  RangeLoop(FunctionLowering fn, Stmt.Range loop) {
    this.fn = fn;
    this.body = fn.body;
    this.loop = loop;
    this.perIteration = loop.define() && fn.exit().hasPerIterationVariables();
  }

  void lower() {
    Operand subject = fn.expressions.operand(loop.operand());
    if (loop.define() && !perIteration) {
      for (VarSymbol variable : fn.assignments.declaredBy(loop.lhs())) {
        fn.variables.define(variable, fn.zero(fn.variables.typeOf(variable)));
      }
    }
    switch (Layout.typeKind(subject.type)) {
      case FUNC ->
          new YieldFunction(fn, loop, (FuncType) subject.type.underlying()).call(this, subject);
      case STRING -> overString(saved(subject));
      case MAP -> overMap(saved(subject));
      case CHAN -> overChannel(saved(subject));
      case SLICE -> overSlice(saved(subject));
      case ARRAY, POINTER -> overArray(subject);
      default -> counted(saved(subject), null);
    }
    body.place(fn.jumps.end(loop));
  }

  /** Whether the loop has a target, not blank, for the key (0) or for the value (1). */
  private boolean wants(int index) {
    return index < loop.lhs().size() && !Assignments.isBlank(loop.lhs().get(index));
  }

  /** Evaluates the operand now, into a local that the loop's body cannot change. */
  private Operand saved(Operand operand) {
    Node value = operand.isFrozen() ? operand.read() : operand.value();
    return fn.owned(
        Pins.isConstant(value) ? value : load(set(operand.kind(), value)), operand.type);
  }

  private Local set(Kind kind, Node value) {
    Local local = body.scopedLocal(kind);
    body.add(store(local, value));
    return local;
  }

  private void overSlice(Operand slice) {
    counted(saved(fn.owned(op(Op.LEN, slice.read()), BasicType.INT)), slice);
  }

  private void overArray(Operand subject) {
    long length = Objects.requireNonNull(Types.arrayOrPointee(subject.type)).length();
    Operand elements = null;
    if (wants(1)) {
      elements = Expressions.throughPointer(saved(subject), loop.operand());
    } else if (subject.read().writes()) {
      // Otherwise the length is a constant, and the specification has the operand left alone.
      body.add(op(Op.POP, subject.read()));
    }
    counted(fn.owned(word(length), BasicType.INT), elements);
  }

  private void counted(Operand limit, @Nullable Operand elements) {
    Local counter = set(Kind.WORD, word(0));
    Operand index = fn.owned(load(counter), limit.type);
    body.place(head);
    body.jumpUnless(Comparisons.compare(Operator.LSS, index, limit), fn.jumps.end(loop));
    iteration(
        elements == null
            ? List.of(index)
            : List.of(index, new Place.ArrayPart(elements, index).denotedBy(loop.operand())));
    body.add(store(counter, op(Op.ADD, load(counter), word(1))));
    body.jump(head);
  }

  private void overString(Operand string) {
    Local offset = set(Kind.WORD, word(0));
    body.place(head);
    body.jumpUnless(op(Op.LT_I, load(offset), op(Op.STR_LEN, string.read())), fn.jumps.end(loop));
    Local decoded = set(Kind.WORD, op(Op.STR_DECODE, string.read(), load(offset)));
    iteration(
        List.of(
            fn.owned(load(offset), BasicType.INT),
            fn.owned(op(Op.WRAP_I32, load(decoded)), BasicType.RUNE)));
    Node width = op(Op.SHR_U, load(decoded), word(Integer.SIZE));
    body.add(store(offset, op(Op.ADD, load(offset), width)));
    body.jump(head);
  }

  private void overMap(Operand map) {
    MapType type = (MapType) map.type.underlying();
    String name = Printer.text(loop.operand());
    Local iterator = set(Kind.REF, op(Op.MAP_ITERATE, map.read()).accessing(name));
    body.place(head);
    Local entry = set(Kind.WORD, op(Op.MAP_NEXT, load(iterator)).accessing(name));
    body.jumpIf(op(Op.LT_I, load(entry), word(0)), fn.jumps.end(loop));
    iteration(
        List.of(
            partOfEntry(Op.MAP_KEY_W, map, entry, type.key()),
            partOfEntry(Op.MAP_VALUE_W, map, entry, type.value())));
    body.jump(head);
  }

  private Operand partOfEntry(int wordOpcode, Operand map, Local entry, Type type) {
    Node carried = op(Layout.carrierOpcode(wordOpcode, type), map.read(), load(entry));
    return fn.borrowed(Layout.uncarried(carried, type), type);
  }

  private void overChannel(Operand channel) {
    Type element = Layout.elementType(channel.type);
    body.place(head);
    body.add(op(Op.RECV, channel.read()));
    body.jumpUnless(op(Op.RECEIVED_OK), fn.jumps.end(loop));
    iteration(List.of(saved(fn.owned(Channels.received(fn, element), element))));
    body.jump(head);
  }

  private void iteration(List<Operand> values) {
    iteration(fn, values);
  }

  /** Adds to a function the code that sets the loop's targets, and then the loop's body. */
  void iteration(FunctionLowering in, List<Operand> values) {
    int scope = in.body.openScope();
    if (perIteration) {
      in.assignments.declare(loop.lhs());
    }
    List<Place> targets = new ArrayList<>();
    List<Operand> sources = new ArrayList<>();
    Pins pins = new Pins(in.body);
    for (int i = 0; i < loop.lhs().size(); i++) {
      Expr target = loop.lhs().get(i);
      if (wants(i) && loop.define()) {
        VarSymbol variable = in.assignments.declaredBy(List.of(target)).get(0);
        Operand value = values.get(i);
        in.body.add(
            perIteration
                ? in.variables.initialize(variable, value)
                : in.variables.place(variable).denotedBy(target).write(value));
      } else if (wants(i)) {
        // The targets may make calls, by which time an element could have changed.
        sources.add(pins.keep(values.get(i)));
        targets.add((Place) in.expressions.operand(target));
      }
    }
    in.body.add(pins.code());
    in.assignments.assignAll(targets, sources);
    if (in != fn) {
      in.mark(loop.pos());
    }
    in.statements.block(loop.body().statements());
    if (in != fn) {
      in.mark(loop.body().rbrace());
    }
    in.body.closeScope(scope);
    in.at(loop.pos());
    in.body.place(in.jumps.next(loop));
    if (in == fn) {
      in.mark(loop.pos());
    }
  }
}
