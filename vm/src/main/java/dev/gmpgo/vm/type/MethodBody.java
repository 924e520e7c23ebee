package dev.gmpgo.vm.type;

/** What a call through an interface runs. The image supplies these; a type only keeps them. */
public interface MethodBody {}
