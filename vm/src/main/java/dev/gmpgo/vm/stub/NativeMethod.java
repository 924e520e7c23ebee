package dev.gmpgo.vm.stub;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The Java method behind a native, and how generated code calls it. */
public final class NativeMethod {
  private static final String SLICE = Type.getDescriptor(Slice.class);
  private static final String CONTEXT = Type.getDescriptor(Context.class);

  final Method method;
  private final List<Class<?>> params;
  private final boolean takesContext;

  private final String results;

  private NativeMethod(Method method, String results) {
    this.results = results;
    this.method = method;
    List<Class<?>> all = List.of(method.getParameterTypes());
    takesContext = !all.isEmpty() && all.get(0) == Context.class;
    params = all.subList(takesContext ? 1 : 0, all.size());
  }

  /**
   * Finds the method that {@code code} names.
   *
   * @throws IllegalStateException if there is none, or it does not fit the Go declaration
   */
  public static NativeMethod of(Code code, ClassLoader loader) {
    int dot = code.nativeMethod.lastIndexOf('.');
    String name = code.nativeMethod.substring(dot + 1);
    try {
      for (Method method : loader.loadClass(code.nativeMethod.substring(0, dot)).getMethods()) {
        if (method.getName().equals(name) && Modifier.isStatic(method.getModifiers())) {
          return new NativeMethod(method, code.header.signature().results()).checkedAgainst(code);
        }
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("no class has the native " + code.nativeMethod, e);
    }
    throw new IllegalStateException("no public static method " + code.nativeMethod);
  }

  public boolean takesContext() {
    return takesContext;
  }

  public boolean parks() {
    return method.isAnnotationPresent(Parks.class);
  }

  /** Converts the long, double or Object on the JVM's stack to what parameter {@code i} takes. */
  public void convertArgument(MethodVisitor out, int i, int contextSlot) {
    Class<?> type = params.get(i);
    if (type == int.class || type == boolean.class) {
      out.visitInsn(Opcodes.L2I);
    } else if (!type.isPrimitive() && type != Object.class) {
      out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
    }
    if (writesCopy(i)) {
      loadContext(out, contextSlot);
      callArguments(out, "toWrite", "(" + SLICE + CONTEXT + ")" + SLICE);
    } else if (readsCopy(i)) {
      callArguments(out, "toRead", "(" + SLICE + ")" + SLICE);
    }
  }

  /** Calls the method. Leaves its first Go result, or the boolean of one that {@link #parks}. */
  public void call(MethodVisitor out, int contextSlot) {
    // A result that it does not set must be nil, and not another call's, which has another type.
    for (int i = results.indexOf('r', 1); i >= 0; i = results.indexOf('r', i + 1)) {
      loadContext(out, contextSlot);
      out.visitIntInsn(Opcodes.SIPUSH, i);
      out.visitInsn(Opcodes.ACONST_NULL);
      String owner = Type.getInternalName(Context.class);
      out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, owner, "setRef", "(ILjava/lang/Object;)V", false);
    }
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(method.getDeclaringClass()),
        method.getName(),
        Type.getMethodDescriptor(method),
        false);
    Class<?> result = method.getReturnType();
    if (!parks() && (result == int.class || result == boolean.class)) {
      out.visitInsn(Opcodes.I2L);
    }
    for (int i = 0; i < params.size(); i++) {
      if (writesCopy(i)) {
        loadContext(out, contextSlot);
        callArguments(out, "written", "(" + CONTEXT + ")V");
        break;
      }
    }
  }

  private boolean readsCopy(int i) {
    Reads reads = takesCopy(i) ? parameter(i).getAnnotation(Reads.class) : null;
    return reads != null && isWorthCopying(reads.value());
  }

  private boolean writesCopy(int i) {
    Writes writes = takesCopy(i) ? parameter(i).getAnnotation(Writes.class) : null;
    return writes != null && isWorthCopying(writes.value());
  }

  /** A native that is told a type works through {@code vm.value}, which knows about views. */
  private boolean takesCopy(int i) {
    return params.get(i) == Slice.class && !params.contains(dev.gmpgo.vm.type.Type.class);
  }

  /** One that touches only a few elements has to reach them itself. */
  private static boolean isWorthCopying(Extent extent) {
    return extent != Extent.PREFIX && extent != Extent.ELEMENT;
  }

  private Parameter parameter(int i) {
    return method.getParameters()[takesContext ? i + 1 : i];
  }

  private static void loadContext(MethodVisitor out, int slot) {
    out.visitVarInsn(Opcodes.ALOAD, slot);
    out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Context.class));
  }

  private static void callArguments(MethodVisitor out, String name, String descriptor) {
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, Type.getInternalName(Arguments.class), name, descriptor, false);
  }

  private NativeMethod checkedAgainst(Code code) {
    StringBuilder kinds = new StringBuilder();
    for (Class<?> param : params) {
      kinds.append(letter(param));
    }
    Signature wanted = code.header.signature();
    Class<?> result = method.getReturnType();
    boolean resultFits =
        wanted.results().isEmpty()
            ? result == (parks() ? boolean.class : void.class)
            : !parks() && wanted.results().charAt(0) == letter(result);
    if (!resultFits || !wanted.params().contentEquals(kinds)) {
      throw new IllegalStateException(
          method + " does not fit " + code.header.symbol() + " " + wanted);
    }
    return this;
  }

  private static char letter(Class<?> type) {
    if (type == long.class || type == int.class || type == boolean.class) {
      return Kind.WORD.letter;
    }
    if (type == double.class) {
      return Kind.FLOAT.letter;
    }
    return type.isPrimitive() ? '?' : Kind.REF.letter;
  }
}
