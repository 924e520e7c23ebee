package dev.gmpgo.cli.dap;

/**
 * What a client has said of itself.
 *
 * @param firstLine what it calls the first line of a file
 * @param pagesVariables whether it asks for the elements of a large value as it needs them
 */
record Client(int firstLine, boolean pagesVariables) {}
