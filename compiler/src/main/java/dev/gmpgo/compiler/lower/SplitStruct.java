package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.field;
import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.nothing;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.store;

import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A struct variable that is kept as one local for each field, and is an object only when it is
 * wanted whole. HotSpot cannot do this for an object that goes round a loop or lives across a stop.
 */
final class SplitStruct extends Place {
  /** Beyond this many locals, making the object whenever it is wanted costs more than it saves. */
  private static final int MOST_LOCALS = 8;

  /** For each field, its place; null if nothing reads it. */
  private final List<@Nullable Place> parts = new ArrayList<>();

  /** The fields that only a debugger reads. Filling them counts as no access, as without one. */
  private final BitSet onlyShown = new BitSet();

  private final String shape;

  /** Takes locals of the current scope for the given fields, or for all of them. */
  SplitStruct(FunctionLowering fn, Type type, @Nullable BitSet fields) {
    super(fn, type);
    StructType struct = (StructType) type.underlying();
    shape = Layout.shape(struct);
    for (StructField field : struct.fields()) {
      Type part = field.type();
      if (fields != null && !fields.get(parts.size())) {
        onlyShown.set(parts.size());
        parts.add(
            fn.body.notes() == null
                ? null
                : new InFrame(fn, fn.body.scopedLocal(Layout.kind(part)), part, Holding.OWNED));
      } else if (isSmall(part, null)) {
        parts.add(new SplitStruct(fn, part, null));
      } else {
        parts.add(new InFrame(fn, fn.body.scopedLocal(Layout.kind(part)), part, Holding.OWNED));
      }
    }
  }

  /** Whether it is a struct whose given fields, or all of them, are few and hold no array. */
  static boolean isSmall(Type type, @Nullable BitSet fields) {
    return type.underlying() instanceof StructType && countLocals(type, fields) <= MOST_LOCALS;
  }

  private static int countLocals(Type type, @Nullable BitSet fields) {
    if (!(type.underlying() instanceof StructType struct)) {
      return Layout.isAggregate(type) ? MOST_LOCALS + 1 : 1;
    }
    int count = 0;
    for (int i = 0; i < struct.fields().size() && count <= MOST_LOCALS; i++) {
      if (fields == null || fields.get(i)) {
        count += countLocals(struct.fields().get(i).type(), null);
      }
    }
    return count;
  }

  /** Where a debugger finds it. */
  DebugTable.Home home() {
    List<DebugTable.Home> fields = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      fields.add(
          part(i) instanceof SplitStruct nested
              ? nested.home()
              : new DebugTable.Slot(part(i).locals().get(0).slot(), /* inCell= */ false));
    }
    return new DebugTable.Split(fields);
  }

  Place part(int field) {
    return Objects.requireNonNull(parts.get(field));
  }

  @Override
  Node read() {
    List<Node> values = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      values.add(part(i).read());
    }
    return op(Op.STRUCT, new Constant.Shape(shape), values);
  }

  @Override
  Node value() {
    return read();
  }

  /** Pushes every new field before it stores any, since they may be made from the old ones. */
  @Override
  Node write(Operand value) {
    List<Node> steps = new ArrayList<>();
    push(value.value(), steps);
    List<Local> locals = locals();
    for (int i = locals.size() - 1; i >= 0; i--) {
      steps.add(store(locals.get(i), nothing()));
    }
    return sequence(steps);
  }

  /** Adds code that leaves a value for each local, without making the object if that can be. */
  private void push(Node whole, List<Node> steps) {
    if (whole instanceof Node.Instruction clone && clone.is(Op.CLONE)) {
      pushFields(op(Op.CHECK_NIL, clone.operands.get(0)), clone.accessed(), whole.line(), steps);
    } else if (whole instanceof Node.Instruction literal && literal.is(Op.STRUCT)) {
      for (int i = 0; i < parts.size(); i++) {
        pushPart(i, literal.operands.get(i).at(whole.line()), steps);
      }
    } else if (whole.is(Op.ZERO)) {
      for (int i = 0; i < parts.size(); i++) {
        if (parts.get(i) != null) {
          pushPart(i, fn.zero(part(i).type).value(), steps);
        }
      }
    } else {
      pushFields(whole, null, whole.line(), steps);
    }
  }

  private void pushFields(Node object, @Nullable String accessed, int line, List<Node> steps) {
    Local temporary = fn.body.scopedLocal(Kind.REF);
    steps.add(store(temporary, object).at(line));
    pushFieldsOf(load(temporary), accessed, steps);
  }

  /** An inner struct gets no local, so that translated code sees that it is only read. */
  private void pushFieldsOf(Node owner, @Nullable String accessed, List<Node> steps) {
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) != null) {
        int get = Layout.opcode(Op.FIELD_GET_W, part(i).type);
        Node.Instruction read =
            field(get, fn.pointerUses.mayBeView(type) ? Constant.Shape.ANY : shape, i, owner);
        if (onlyShown.get(i)) {
          steps.add(part(i).isAggregate() ? op(Op.CLONE, fn.describe(part(i).type), read) : read);
        } else if (part(i) instanceof SplitStruct nested) {
          nested.pushFieldsOf(read, accessed, steps);
        } else {
          steps.add(part(i).isAggregate() ? read : read.accessing(accessed));
        }
      }
    }
  }

  private void pushPart(int index, Node value, List<Node> steps) {
    Place part = parts.get(index);
    if (part instanceof SplitStruct nested) {
      nested.push(value, steps);
    } else {
      steps.add(part == null ? op(Op.POP, value) : value);
    }
  }

  @Override
  Node address() {
    throw new IllegalStateException("address of a split struct");
  }

  @Override
  Place pin(Pins pins) {
    return this;
  }

  @Override
  List<Local> locals() {
    List<Local> locals = new ArrayList<>();
    for (Place part : parts) {
      if (part != null) {
        locals.addAll(part.locals());
      }
    }
    return locals;
  }
}
