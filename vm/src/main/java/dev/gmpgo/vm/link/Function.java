package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.type.MethodBody;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Str;
import java.lang.invoke.VarHandle;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One function's code, linked into an image. Its caches are filled without locks: threads that race
 * store equivalent values.
 */
public final class Function implements MethodBody {
  /** Not in any bytecode: the body of a blocking native. */
  public static final int BLOCK = Op.COUNT;

  /** Not in any bytecode: stands for an instruction that one of the image's filters includes. */
  public static final int OBSERVE = Op.COUNT + 1;

  private static final BitSet[] NOT_OBSERVED = {};

  public final Image image;
  public final Code code;
  public final int paramCount;

  /** The kinds of the results. */
  public final String results;

  /** Null unless the function is a native. */
  public final @Nullable Native stub;

  /** Unique in the image, in order of first use, so not to be shown to a program. */
  public final int id;

  public final Warmth warmth = new Warmth(this);
  public final int localCount;
  public final int slotCount;

  /** Null unless it was compiled for a debugger to stop in. */
  public final @Nullable DebugTable debugTable;

  /** The statements that a debugger must see, which translated code only counts; null for none. */
  public @Nullable BitSet traps;

  /** For a wrapper that calls through an interface, the type that this holds. */
  @Nullable Type dispatchedOn;

  /** What each constant resolves to, once it has been used. */
  private final @Nullable Object[] links;

  private int @Nullable [] instructions;

  /** For each of the image's filters, what it includes. Set before {@link #instructions}. */
  private BitSet[] observed = NOT_OBSERVED;

  private @Nullable TypeCases @Nullable [] typeCases;
  private @Nullable Closure value;
  private @Nullable Entry translation;

  Function(Image image, Code code, int id) {
    this.id = id;
    this.image = image;
    this.code = code;
    debugTable = code.debugTable;
    paramCount = code.header.signature().params().length();
    results = code.header.signature().results();
    localCount = code.locals.length();
    links = new Object[code.constants.size()];
    stub = code.isNative() ? stubIn(image, code) : null;
    if (stub != null && stub.blocks) {
      // A blocking call needs a frame, to wait in while its M is in the system call.
      instructions = new int[] {BLOCK, Op.RETURN};
      slotCount = paramCount + Math.max(paramCount, results.length());
    } else {
      slotCount = code.slots;
    }
  }

  private static Native stubIn(Image image, Code code) {
    Native stub = image.loader.stub(code);
    Debugging debugging = image.debugging;
    return debugging != null && stub.effects.has(Effect.REACHES_OUTSIDE)
        ? debugging.intercept(code, stub)
        : stub;
  }

  /** For the start of its translation, which must then leave the call to the interpreter. */
  public boolean hasTraps() {
    return traps != null;
  }

  /** As a traceback prints it. */
  public String name() {
    return code.header.name();
  }

  /** Its translated form, made now if need be. It must not be a native. */
  public @Nullable Entry translation() {
    Entry known = translation;
    return known != null ? known : translate();
  }

  /** Apart, so that a dynamic call inlines only the test. */
  private @Nullable Entry translate() {
    Entry made = image.loader.translator().entry(this);
    translation = made;
    return made;
  }

  /** This declared function as a func value. */
  public Closure asValue() {
    Closure known = value;
    if (known == null) {
      known = new Closure(image.link(Wrappers.funcValue(code.header)), null);
      value = known;
    }
    return known;
  }

  /** Whether {@link #asValue} has given that. */
  public boolean hasValue(Closure closure) {
    return value == closure;
  }

  /** The function whose address Go would give for a func value with this code. */
  public Function addressed() {
    return code.header.symbol().startsWith(Wrappers.FUNC_VALUE) ? unwrapped() : this;
  }

  /** The function that a wrapper calls directly, or else this one: what a func value stands for. */
  public Function unwrapped() {
    for (int i = code.constants.size() - 1; code.header.wrapper() && i >= 0; i--) {
      if (code.constants.get(i) instanceof Constant.Callee) {
        return callee(i).unwrapped();
      }
    }
    return this;
  }

  public Function callee(int constant) {
    return (Function) link(constant);
  }

  public Type type(int constant) {
    return (Type) link(constant);
  }

  /** The cases that are the parameters of a func type. */
  public TypeCases typeCases(int constant) {
    @Nullable TypeCases[] all = typeCases;
    if (all == null) {
      all = new TypeCases[links.length];
      typeCases = all;
    }
    TypeCases known = all[constant];
    if (known == null) {
      known = new TypeCases(type(constant).params());
      all[constant] = known;
    }
    return known;
  }

  /** Whether {@link #typeCases} has given those for that constant. */
  public boolean hasCases(int constant, TypeCases cases) {
    @Nullable TypeCases[] all = typeCases;
    return all != null && all[constant] == cases;
  }

  /** What {@link #link} has given for a constant, if anything. */
  public @Nullable Object linkedSoFar(int constant) {
    return links[constant];
  }

  /**
   * What a constant stands for: a {@link Str}, {@link Type}, {@link Function}, {@link
   * Image.Global}, {@link Image.Selector}, or for a shape a struct of its layout. The rest stand
   * for themselves.
   */
  public Object link(int constant) {
    Object known = links[constant];
    return known != null ? known : resolve(constant);
  }

  @Override
  public String toString() {
    return name();
  }

  /** The code's instructions, with the opcode of each one that is observed replaced. */
  public int[] instructions() {
    int[] known = instructions;
    return known != null ? known : decode();
  }

  /** Whether an instruction that {@link #instructions} has replaced is for that observer to see. */
  public boolean isObserved(int pc, int observer) {
    VarHandle.acquireFence();
    return observed[observer].get(pc);
  }

  private synchronized int[] decode() {
    int[] decoded = code.instructions;
    if (!image.filters.isEmpty()) {
      decoded = decoded.clone();
      BitSet[] places = new BitSet[image.filters.size()];
      for (int i = 0; i < places.length; i++) {
        places[i] = replace(image.filters.get(i), decoded);
      }
      observed = places;
      VarHandle.releaseFence();
    }
    instructions = decoded;
    return decoded;
  }

  private BitSet replace(InstructionFilter filter, int[] decoded) {
    BitSet places = new BitSet();
    for (int pc = 0; pc < decoded.length; pc += Op.describe(code.instructions[pc]).length()) {
      if (filter.includes(this, pc)) {
        decoded[pc] = OBSERVE;
        places.set(pc);
      }
    }
    return places;
  }

  private Object resolve(int index) {
    Constant constant = code.constants.get(index);
    Object resolved = constant;
    if (constant instanceof Constant.Text text) {
      resolved = Str.ofLatin1(text.bytes());
    } else if (constant instanceof Constant.Type type) {
      resolved = image.types.of(type.type());
    } else if (constant instanceof Constant.Shape shape) {
      resolved = image.layouts.prototype(shape.kinds());
    } else if (constant instanceof Constant.Global global) {
      resolved = image.global(global);
    } else if (constant instanceof Constant.Callee callee) {
      resolved = image.function(callee.symbol());
    } else if (constant instanceof Constant.Selector selector) {
      resolved = image.selector(selector);
    }
    links[index] = resolved;
    return resolved;
  }
}
