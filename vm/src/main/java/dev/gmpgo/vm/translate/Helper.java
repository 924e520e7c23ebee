package dev.gmpgo.vm.translate;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A Java method that translated code calls. */
final class Helper {
  /** The receiver, if there is one, and then the parameters. */
  final List<Class<?>> params = new ArrayList<>();

  final Class<?> result;

  private final int opcode;
  private final String owner;
  private final String name;
  private final String descriptor;

  Helper(Method method) {
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    if (!isStatic) {
      params.add(method.getDeclaringClass());
    }
    params.addAll(List.of(method.getParameterTypes()));
    result = method.getReturnType();
    opcode = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    owner = Type.getInternalName(method.getDeclaringClass());
    name = method.getName();
    descriptor = Type.getMethodDescriptor(method);
  }

  void call(MethodVisitor out) {
    out.visitMethodInsn(opcode, owner, name, descriptor, false);
  }
}
