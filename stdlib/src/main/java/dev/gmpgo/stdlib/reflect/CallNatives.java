package dev.gmpgo.stdlib.reflect;

import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.RuntimeSymbols;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Str;
import java.util.function.Consumer;

/**
 * The bytecode between package reflect's calls and ordinary ones. Reflect keeps arguments, and then
 * results, by position in a slice of words and a slice of references.
 */
public final class CallNatives {
  /** A {@code reflect.adapter}: its closure, the target, the words and the references. */
  private static final Signature ADAPTER = new Signature("rrrr", "");

  private static final int CLOSURE = 0;
  private static final int TARGET = 1;
  private static final Slots ADAPTER_SLOTS = new Slots(2, 3);

  private CallNatives() {}

  /** The two locals that hold the slices. */
  private record Slots(int words, int refs) {
    void pushAll(Assembler code, String kinds) {
      for (int i = 0; i < kinds.length(); i++) {
        Kind kind = Kind.of(kinds.charAt(i));
        if (kind == Kind.REF) {
          code.load(refs).word(i).op(Op.ELEM_GET_R);
        } else {
          code.load(words).word(i).op(Op.ELEM_GET_W, Element.I64);
        }
        if (kind == Kind.FLOAT) {
          code.op(Op.BITS_TO_F);
        }
      }
    }

    void set(Assembler code, int position, int local) {
      Kind kind = code.kindOf(local);
      code.load(kind == Kind.REF ? refs : words).word(position).load(local);
      switch (kind) {
        case REF -> code.op(Op.ELEM_SET_R);
        case WORD -> code.op(Op.ELEM_SET_W, Element.I64);
        case FLOAT -> code.op(Op.F_TO_BITS).op(Op.ELEM_SET_W, Element.I64);
      }
    }
  }

  public static Closure caller(Context context, Type func) {
    return new Closure(adapter(context, "", func), null);
  }

  public static Closure methodCaller(Context context, Str name, Type func) {
    return new Closure(adapter(context, name.toString(), func), null);
  }

  /** The name has a dot, and so is no method's. */
  public static Closure callee(Context context, Str name, Type func, Closure body) {
    String shown = name.toString();
    Function known = (Function) func.adapters().get(shown);
    if (known == null) {
      Signature signature = func.signature().dynamic();
      String symbol = RuntimeSymbols.MADE_FUNC + shown + " " + signature;
      known = link(context, symbol, shown, signature, code -> runBody(code, signature));
      func.adapters().put(shown, known);
    }
    return new Closure(known, body);
  }

  public static Closure methodFunc(Context context, Type type, int index) {
    return Closure.ofMethod(context.machine.image(), type, type.methods().get(index));
  }

  /** What calls the method of this name and type, or with no name a func value. */
  private static Function adapter(Context context, String method, Type func) {
    Function known = (Function) func.adapters().get(method);
    if (known == null) {
      Signature signature = func.signature().dynamic();
      String symbol = "reflect.call " + method + " " + signature;
      known = link(context, symbol, "reflect.call", ADAPTER, code -> call(code, method, signature));
      func.adapters().put(method, known);
    }
    return known;
  }

  private static void call(Assembler code, String method, Signature signature) {
    ADAPTER_SLOTS.pushAll(code.load(TARGET), signature.params().substring(1));
    if (method.isEmpty()) {
      code.op(Op.CALL_CLOSURE, new Constant.Indirect(signature));
    } else {
      code.op(Op.CALL_METHOD, new Constant.Selector(method, "", signature));
    }
    for (int i = signature.results().length() - 1; i >= 0; i--) {
      int result = code.newLocal(Kind.of(signature.results().charAt(i)));
      ADAPTER_SLOTS.set(code.store(result), i, result);
    }
  }

  private static void runBody(Assembler code, Signature signature) {
    int paramCount = signature.params().length() - 1;
    int size = Math.max(paramCount, signature.results().length());
    Slots slots =
        new Slots(
            newSlice(code, TypeKind.UINT64, size), newSlice(code, TypeKind.UNSAFE_POINTER, size));
    for (int i = 0; i < paramCount; i++) {
      slots.set(code, i, i + 1);
    }
    code.load(CLOSURE).op(Op.CLOSURE_ENV).op(Op.NIL).load(slots.words).load(slots.refs);
    slots.pushAll(code.op(Op.CALL_CLOSURE, new Constant.Indirect(ADAPTER)), signature.results());
  }

  private static int newSlice(Assembler code, TypeKind elem, int size) {
    int local = code.newLocal(Kind.REF);
    code.word(size).word(size).op(Op.MAKE_SLICE, new TypeDesc.Basic(elem)).store(local);
    return local;
  }

  private static Function link(
      Context context,
      String symbol,
      String name,
      Signature signature,
      Consumer<Assembler> writer) {
    Function known = context.machine.image().findFunction(symbol);
    if (known != null) {
      return known;
    }
    Assembler code =
        new Assembler(new Code.Header(symbol, name, "<autogenerated>", signature, true));
    writer.accept(code);
    return context.machine.image().link(code.op(Op.RETURN).finish());
  }
}
