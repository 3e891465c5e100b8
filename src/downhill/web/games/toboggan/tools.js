/** What the page asks of the server away from any table. */

import { api } from "../../api/api.js";

/** @import {Assessment, CourseFile, CourseInfo} from "./messages.js" */

export const tools = {
  /** @type {(text: string, name: string) => Promise<CourseInfo>} */
  course: (text, name) => api.tool("toboggan", "course", new File([text], name)),
  /** @type {(options: object) => Promise<CourseFile>} */
  file: (options) => api.tool("toboggan", "file", options),
  /** @type {(question: object) => Promise<Assessment>} */
  assess: (question) => api.tool("toboggan", "assess", question),
  /** @type {(wish: object) => Promise<CourseFile>} */
  generate: (wish) => api.tool("toboggan", "generate", wish),
};
