import { Routes } from '@angular/router';

export const replayRoutes: Routes = [];
