/** Its prefix tree has five states, so its whole lattice is drawn. */
export const TINY_SAMPLE = "+ baa\n- a\n- b\n";
