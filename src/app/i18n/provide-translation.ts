import { EnvironmentProviders, Injectable } from '@angular/core';
import {
  TranslocoTranspiler,
  TranspileParams,
  provideTransloco,
  provideTranslocoTranspiler,
} from '@jsverse/transloco';
import { LANGUAGES } from './language';

/** Transloco's own transpiler expands `{{…}}` inside parameters too, without end for some names. */
@Injectable()
class SinglePassTranspiler implements TranslocoTranspiler {
  transpile({ value, params = {} }: TranspileParams): string {
    return String(value).replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(params[name]));
  }
}

export function provideTranslation(): EnvironmentProviders[] {
  return [
    ...provideTransloco({ config: { availableLangs: [...LANGUAGES] } }),
    provideTranslocoTranspiler(SinglePassTranspiler),
  ];
}
