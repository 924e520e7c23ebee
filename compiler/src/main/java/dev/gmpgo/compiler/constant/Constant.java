package dev.gmpgo.compiler.constant;

/** The value of a constant expression. {@code toString} gives the short form used in messages. */
public sealed interface Constant
    permits BoolConstant, StringConstant, IntConstant, FloatConstant, ComplexConstant {}
