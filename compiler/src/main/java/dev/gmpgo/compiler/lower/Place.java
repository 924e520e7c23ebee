package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.field;
import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.store;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Sizes;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operand that is stored somewhere: a variable, a part of one, or an entry of a map. */
abstract class Place extends Operand {
  /** What the program calls it, for race reports. */
  private @Nullable Expr source;

  /** The name of a variable that is used with no expression, as a return uses a result. */
  private String variable = "";

  private int line;

  Place(FunctionLowering fn, Type type) {
    super(fn, type);
  }

  /** Assigns a value that already has this type. */
  abstract Node write(Operand value);

  abstract Node address();

  /** The address, such that its number lies at Go's distance from those of its neighbours. */
  Node measurableAddress() {
    return address();
  }

  /** Whether it is a field that is an array, or lies in one. Arrays cannot know their struct. */
  boolean isInArrayField() {
    return false;
  }

  /** The address as an {@code unsafe.Pointer}, from the outermost variable that is in sight. */
  Node unsafePointer() {
    return new UnsafeLowering(fn).target(this);
  }

  @Override
  abstract Place pin(Pins pins);

  /** The local that {@link #write} simply stores to, if that is all it does. */
  @Nullable Local plainLocal() {
    return null;
  }

  /** The locals that {@link #write} changes. */
  List<Local> locals() {
    Local local = plainLocal();
    return local == null ? List.of() : List.of(local);
  }

  /** Says which expression denotes this place, or holds it. */
  final Place denotedBy(Expr e) {
    source = e;
    line = fn.line(e.pos());
    return this;
  }

  final Place named(String name) {
    variable = name;
    return this;
  }

  final Place denotedLike(Place other) {
    source = other.source;
    line = other.line;
    return this;
  }

  @Override
  Node value() {
    return isAggregate() ? access(op(Op.CLONE, description(), object())) : read();
  }

  /** Marks the instruction as the one that reads or writes this place. */
  final Node access(Node.Instruction instruction) {
    if ((source != null || !variable.isEmpty()) && isShared()) {
      instruction.accessing(source != null ? Printer.text(source) : variable);
    }
    return here(instruction);
  }

  final Node here(Node node) {
    return node.at(line);
  }

  /** Copies into an aggregate, which keeps its identity. */
  final Node overwrite(Operand value) {
    // Only arrays can overlap without being the same, as two views of one slice.
    boolean mayOverlap = value.isShared() && Layout.typeKind(type) == TypeKind.ARRAY;
    Node contents = mayOverlap ? value.value() : value.object();
    return access(op(Op.ASSIGN, description(), object(), contents));
  }

  /** Who else has the object of an aggregate variable. Any other variable is OWNED. */
  enum Holding {
    /** Nobody, so an assignment replaces the object and a return gives it away. */
    OWNED,
    /** The same, and the variable never changes. */
    OWNED_UNCHANGING,
    /** The variable never changes, and neither does whatever else has the object. */
    BORROWED,
    /** Closures or pointers, through which it may change. */
    SHARED
  }

  /** A variable in a slot of the frame. */
  static final class InFrame extends Place {
    private final Local local;
    private final Holding holding;

    InFrame(FunctionLowering fn, Local local, Type type, Holding holding) {
      super(fn, type);
      this.local = local;
      this.holding = holding;
    }

    @Override
    Node read() {
      return load(local);
    }

    @Override
    Node write(Operand value) {
      return isShared() ? overwrite(value) : store(local, value.value());
    }

    @Override
    Node address() {
      return read();
    }

    @Override
    Place pin(Pins pins) {
      return this;
    }

    @Override
    boolean isShared() {
      return holding == Holding.SHARED;
    }

    @Override
    boolean isFrozen() {
      return holding == Holding.BORROWED || holding == Holding.OWNED_UNCHANGING;
    }

    @Override
    @Nullable Local plainLocal() {
      return isShared() || holding == Holding.BORROWED ? null : local;
    }
  }

  /** A place that only takes a value: the blank identifier, or a variable's cell yet to be made. */
  static final class WriteOnly extends Place {
    private final @Nullable Local cell;

    WriteOnly(FunctionLowering fn, @Nullable Local cell, Type type) {
      super(fn, type);
      this.cell = cell;
    }

    boolean isBlank() {
      return cell == null;
    }

    @Override
    Node write(Operand value) {
      if (cell != null) {
        return store(cell, Composites.newVariable(value));
      }
      // The race detector must see a shared struct read, and only copying it does that.
      boolean isRead = value.isShared() && Layout.typeKind(value.type) == TypeKind.STRUCT;
      return op(Op.POP, isRead ? value.value() : value.read());
    }

    @Override
    Node read() {
      throw new IllegalStateException("read of a place that has no value");
    }

    @Override
    Node address() {
      return read();
    }

    @Override
    Place pin(Pins pins) {
      return this;
    }
  }

  /** What a pointer points to. */
  static class Pointee extends Place {
    final Node pointer;

    Pointee(FunctionLowering fn, Node pointer, Type type) {
      super(fn, type);
      this.pointer = pointer;
    }

    /** Given an instruction for any pointer and one for a cell, the one to use. */
    int opcode(int throughPointer, int inCell) {
      return Layout.opcode(throughPointer, type);
    }

    @Override
    final Node read() {
      return isAggregate() ? address() : access(op(opcode(Op.PTR_GET_W, Op.CELL_GET_W), pointer));
    }

    @Override
    final Node object() {
      return pointer;
    }

    @Override
    final Node write(Operand value) {
      return isAggregate()
          ? overwrite(value)
          : access(op(opcode(Op.PTR_SET_W, Op.CELL_SET_W), pointer, value.read()));
    }

    @Override
    Node address() {
      return here(op(Op.CHECK_NIL, pointer));
    }

    @Override
    Place pin(Pins pins) {
      return new Pointee(fn, pins.keep(pointer, Kind.REF), type).denotedLike(this);
    }

    @Override
    final boolean isShared() {
      return true;
    }
  }

  /** A whole variable on the heap: a cell or an aggregate, whose pointer is never nil. */
  static final class OnHeap extends Pointee {
    OnHeap(FunctionLowering fn, Node pointer, Type type) {
      super(fn, pointer, type);
    }

    @Override
    int opcode(int throughPointer, int inCell) {
      return Layout.opcode(inCell, type);
    }

    @Override
    Node address() {
      return pointer;
    }

    @Override
    Place pin(Pins pins) {
      return this;
    }

    /** Whether it is a variable of the function, as against a global. */
    boolean isLocal() {
      return pointer instanceof Node.Load;
    }
  }

  /** A field of a struct. */
  static final class StructPart extends Place {
    private final Operand owner;
    private final String shape;
    private final int index;

    StructPart(Operand owner, StructType struct, int index) {
      this(
          owner,
          owner.isShared() && owner.fn.pointerUses.mayBeView(struct)
              ? Constant.Shape.ANY
              : Layout.shape(struct),
          index,
          struct.fields().get(index).type());
    }

    private StructPart(Operand owner, String shape, int index, Type type) {
      super(owner.fn, type);
      this.owner = owner;
      this.shape = shape;
      this.index = index;
    }

    @Override
    Node read() {
      Node.Instruction get =
          field(Layout.opcode(Op.FIELD_GET_W, type), shape, index, owner.object());
      return isAggregate() ? here(get) : access(get);
    }

    @Override
    Node write(Operand value) {
      int opcode = Layout.opcode(Op.FIELD_SET_W, type);
      return isAggregate()
          ? overwrite(value)
          : access(field(opcode, shape, index, owner.object(), value.read()));
    }

    @Override
    Node address() {
      if (fn.pointerUses.needsLocating(type)) {
        return located();
      }
      return isAggregate() ? read() : here(field(Op.FIELD_ADDR, shape, index, owner.object()));
    }

    @Override
    Node measurableAddress() {
      return isInArrayField() ? new UnsafeLowering(fn).numbered(this) : located();
    }

    @Override
    boolean isInArrayField() {
      return type.underlying() instanceof ArrayType
          || (owner instanceof Place place && place.isInArrayField());
    }

    @Override
    Node located() {
      return here(new UnsafeLowering(fn).locateField(owner.type, owner.located(), index));
    }

    @Override
    Node unsafePointer() {
      long offset = Sizes.offsetOf((StructType) owner.type.underlying(), index);
      return UnsafeLowering.add(((Place) owner).unsafePointer(), word(offset));
    }

    @Override
    Place pin(Pins pins) {
      return new StructPart(owner.pin(pins), shape, index, type).denotedLike(this);
    }

    @Override
    boolean isShared() {
      return owner.isShared();
    }

    @Override
    boolean isFrozen() {
      return owner.isFrozen();
    }
  }

  /** An element of a slice or an array. */
  static final class ArrayPart extends Place {
    private final Operand owner;
    private final Operand index;

    ArrayPart(Operand owner, Operand index) {
      super(owner.fn, Layout.elementType(owner.type));
      this.owner = owner;
      this.index = index;
    }

    /** Stores a value that is not an aggregate, or gives a struct to a literal being built. */
    static Node.Instruction set(Node array, Node index, Node value, Type type) {
      return Layout.kind(type) == Kind.REF
          ? op(Op.ELEM_SET_R, array, index, value)
          : op(
              Layout.opcode(Op.ELEM_SET_W, type),
              Layout.element(type).ordinal(),
              array,
              index,
              value);
    }

    @Override
    Node read() {
      if (isAggregate()) {
        return here(op(Op.ELEM_AGGREGATE, description(), owner.read(), subscript()));
      }
      int opcode = Layout.opcode(Op.ELEM_GET_W, type);
      return access(
          kind() == Kind.REF
              ? op(opcode, owner.read(), subscript())
              : op(opcode, Layout.element(type).ordinal(), owner.read(), subscript()));
    }

    @Override
    Node write(Operand value) {
      return isAggregate()
          ? overwrite(value)
          : access(set(owner.read(), subscript(), value.read(), type));
    }

    @Override
    Node address() {
      if (isAggregate()) {
        return fn.pointerUses.needsLocating(type) ? located() : read();
      }
      return here(op(Op.ELEM_ADDR, Layout.element(type).ordinal(), owner.read(), subscript()));
    }

    @Override
    Node measurableAddress() {
      if (isInArrayField()) {
        return new UnsafeLowering(fn).numbered(this);
      }
      return isAggregate() ? located() : address();
    }

    @Override
    boolean isInArrayField() {
      return owner.isAggregate() && owner instanceof Place place && place.isInArrayField();
    }

    @Override
    Node located() {
      return here(new UnsafeLowering(fn).locateElement(owner.type, owner.read(), index.read()));
    }

    @Override
    Node unsafePointer() {
      if (!owner.isAggregate()) {
        return here(new UnsafeLowering(fn).element(owner, index.read()));
      }
      Pins pins = new Pins(fn.body);
      ArrayPart pinned = (ArrayPart) pin(pins);
      pins.add(op(Op.POP, pinned.address())); // Checks the index.
      Node offset = op(Op.MUL, pinned.index.read(), word(Sizes.sizeOf(type)));
      Node pointer = UnsafeLowering.add(((Place) pinned.owner).unsafePointer(), offset);
      return FunctionLowering.inOrder(pins.then(pointer), BasicType.UNSAFE_POINTER);
    }

    @Override
    Place pin(Pins pins) {
      Operand pinned = owner.isAggregate() ? owner.pin(pins) : pins.keep(owner);
      return new ArrayPart(pinned, index.pin(pins)).denotedLike(this);
    }

    private Node subscript() {
      return Expressions.subscript(index, Op.LEN);
    }

    @Override
    boolean isShared() {
      return !owner.isAggregate() || owner.isShared();
    }

    @Override
    boolean isFrozen() {
      return owner.isAggregate() && owner.isFrozen();
    }
  }
}
