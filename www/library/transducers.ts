// The transducers' part of the package's face.
export { CharacteristicPairs, Pairs } from "./pairs.ts";
export { readPairs, readTransducer, Transducer } from "./transducer.ts";
export {
  chainStage,
  chainTransducer,
  factorise,
  randomTransducer,
  transducerGallery,
} from "./transducer-lab.ts";
export { learnTransducer, TransducerRun } from "./transducer-learning.ts";
export type { Oracle, TransducerOptions } from "./transducer-learning.ts";
export type {
  ChainStage,
  Denial,
  Departure,
  Factorisation,
  GalleryTarget,
  OutputNode,
  OutputTree,
  PairRow,
  QueryProcedure,
  Purpose,
  Side,
  StepState,
  TransducerDifference,
  TransducerFrame,
  TransducerMethod,
  TransducerQuestion,
  TransducerRefusal,
  TransducerStep,
  Translation,
  TreeCut,
} from "../wasm/statefold.js";
