import { ErrorStateMatcher } from '@angular/material/core';

/** Shows a field's error at once, where Material would wait for the field to be left. */
export const AS_YOU_TYPE: ErrorStateMatcher = { isErrorState: (control) => !!control?.invalid };
